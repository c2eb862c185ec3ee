#include "judge/cli/options.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "judge/cli/typos.h"
#include "judge/compile/source.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

// In the order of Job.
const std::vector<std::string> kCommands = {"run", "solve", "add", "stress"};

constexpr const char* kRunExamples = R"(
  wsjudge                              judge the kit's solution on the default suite
  wsjudge mine.cpp                     judge your own
  wsjudge run mine.cpp cases --watch   judge it on a folder, and again at every change)";
constexpr const char* kSolveExamples = R"(
  wsjudge solve case.txt               print the answer, and the path or the reason)";
constexpr const char* kAddExamples = R"(
  wsjudge add turn-back                paste a case; it goes to testcases/custom/)";
constexpr const char* kStressExamples = R"(
  wsjudge stress mine.cpp --save bug   find a small case that it fails, and keep it)";
constexpr const char* kExitStatus =
    "\n\nExit status: 0 all is well; 1 the solution failed; 2 wrong usage or an unusable case.";

// Takes a plain decimal number in this range, and nothing else.
template <typename Number, typename Target>
CLI::Option* add_number(CLI::App& app, const std::string& flag, Target& target, Number low,
                        Number high, const std::string& help) {
  const auto take = [flag, low, high, &target](const std::string& text) {
    Number value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || *end != '\0' || !(value >= low && value <= high)) {
      throw std::runtime_error(fmt::format("{} takes a {}number from {} to {}, not \"{}\"", flag,
                                           std::is_integral_v<Number> ? "whole " : "", low, high,
                                           text));
    }
    target = value;
  };
  return app.add_option_function<std::string>(flag, take, help)->take_last();
}

void add_seconds(CLI::App& app, const std::string& flag, double& target, const std::string& help) {
  add_number(app, flag, target, 0.001, 86400.0, fmt::format("{} (default {})", help, target))
      ->type_name("SECONDS");
}

void add_solution_flags(CLI::App& app, Options& options) {
  app.add_option("--solution", options.solution, "The C++ file to judge (default: the kit's)")
      ->type_name("FILE");
  add_seconds(app, "--time-limit", options.limits.seconds, "For each case");
  add_number<std::size_t>(app, "--memory-limit", options.limits.megabytes, 1, 1 << 20,
                          fmt::format("For the solution (default {})", options.limits.megabytes))
      ->type_name("MB");
  add_seconds(app, "--compile-limit", options.compile_seconds, "For the compiler");
  app.add_flag("--sanitize", options.sanitize, "Add AddressSanitizer and UBSan, as LeetCode does");
  app.add_flag("--json", options.json, "Print one JSON document and nothing else");
}

void add_input_flags(CLI::App& app, Options& options) {
  app.add_option("FILE", options.file, "The case, in any form (default: standard input)")
      ->type_name("");
  add_seconds(app, "--time-limit", options.solver_seconds, "For the kit's solver");
}

void define_commands(CLI::App& app, Options& options, std::vector<std::string>& paths) {
  const auto command = [&](Job job, const char* about, const char* examples) -> CLI::App& {
    return *app.add_subcommand(kCommands[static_cast<std::size_t>(job)], about)
                ->group("Commands")
                ->footer(std::string("Examples:") + examples)
                ->callback([&options, job] { options.job = job; });
  };
  CLI::App& run = command(Job::kRun, "Judge a solution (the default command)", kRunExamples);
  run.add_option("PATH", paths, "A C++ file to judge, and case files or folders")->type_name("");
  add_solution_flags(run, options);
  run.add_flag("--all", options.all, "Add testcases/followup/, beyond LeetCode's limits");
  run.add_flag("--watch", options.watch, "Judge again whenever the solution or a case changes");
  run.add_flag("-v,--verbose", options.verbose, "List every case with its time");

  add_input_flags(command(Job::kSolve, "Answer a case and show why", kSolveExamples), options);

  CLI::App& add = command(Job::kAdd, "Save a case as NAME.in and NAME.out", kAddExamples);
  add.add_option("NAME", options.name, "Goes to testcases/custom/; with a slash, it is a path")
      ->type_name("")
      ->required();
  add_input_flags(add, options);
  add.add_flag("--force", options.force, "Replace a case of that name");

  CLI::App& stress = command(Job::kStress, "Find a counterexample and shrink it", kStressExamples);
  stress.add_option("FILE", paths, "The C++ file to test")->type_name("");
  add_solution_flags(stress, options);
  add_number<std::uint64_t>(stress, "--seed", options.seed, 0, UINT64_MAX, "Repeat an earlier run")
      ->type_name("N");
  add_seconds(stress, "--seconds", options.stress_seconds, "How long to search");
  stress.add_option("--save", options.name, "Keep the counterexample, as add does")
      ->type_name("NAME");
  stress.add_flag("--force", options.force, "Let --save replace a case of that name");
}

std::string unknown_argument(const CLI::App& command, const std::string& argument) {
  if (!argument.starts_with('-')) return fmt::format("\"{}\" is one argument too many", argument);
  std::vector<std::string> flags;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) flags.push_back("--" + name);
  }
  const std::string flag = argument.substr(0, argument.find('='));
  const std::string meant = closest(flag, flags);
  return fmt::format("{} has no flag {}{}", command.get_name(), flag,
                     meant.empty() ? "" : "; did you mean " + meant + '?');
}

void sort_paths(const std::vector<std::string>& paths, Options& options) {
  if (!options.solution.empty()) require_path(options.solution, {});
  for (fs::path path : paths) {
    std::error_code ignored;
    const bool names_pair =
        !fs::exists(path, ignored) && fs::exists(path.string() + ".in", ignored);
    if (names_pair) path += ".in";
    require_path(path, kCommands);
    if (is_cpp_file(path) && !fs::is_directory(path)) {
      if (!options.solution.empty()) {
        throw std::runtime_error(fmt::format("judge one solution at a time, not both {} and {}",
                                             options.solution.string(), path.string()));
      }
      options.solution = path;
    } else if (options.job == Job::kRun) {
      options.cases.push_back(path);
    } else {
      throw std::runtime_error(path.string() + " is not a C++ file; stress makes its own cases");
    }
  }
}

}  // namespace

std::optional<Options> parse_options(std::vector<std::string> arguments) {
  Options options;
  std::vector<std::string> paths;
  CLI::App app("A local judge for Word Search (LeetCode 79).", "wsjudge");
  app.set_version_flag("--version", "wsjudge " WS_VERSION, "Print the version and exit");
  app.require_subcommand(0, 1);
  define_commands(app, options, paths);
  app.footer(fmt::format("Examples:{}{}{}{}\n\nwsjudge COMMAND --help lists a command's flags.{}",
                         kRunExamples, kSolveExamples, kAddExamples, kStressExamples, kExitStatus));

  const std::string first = arguments.empty() ? "" : arguments[0];
  if (first == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  } else if (first != "--help" && first != "-h" && first != "--version" &&
             std::ranges::count(kCommands, first) == 0) {
    arguments.insert(arguments.begin(), "run");
  }
  std::ranges::reverse(arguments);  // As CLI11 wants them.
  try {
    app.parse(std::move(arguments));
  } catch (const CLI::CallForHelp&) {
    print_lines(app.help());
    return std::nullopt;
  } catch (const CLI::CallForVersion& version) {
    print_lines(version.what());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    const CLI::App& command = app.get_subcommands().empty() ? app : *app.get_subcommands()[0];
    const std::vector<std::string> extras = app.remaining(true);
    throw std::runtime_error(
        fmt::format("{}\nSee wsjudge {}--help.",
                    extras.empty() ? error.what() : unknown_argument(command, extras[0]),
                    &command == &app ? "" : command.get_name() + ' '));
  }
  sort_paths(paths, options);
  return options;
}

}  // namespace wsjudge
