#include "judge/cli/options.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <sstream>
#include <stdexcept>

#include "judge/base/text.h"
#include "judge/cli/paths.h"
#include "judge/cli/typos.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

struct CommandHelp {
  const char* about;
  const char* examples;
};

// In the order of Job. CLI11 may reflow a footer, so the examples are printed apart from its help.
constexpr std::array kCommandHelp = {
    CommandHelp{"Judge a solution (the default command)",
                "  wsjudge                              judge the kit's solution on the suite\n"
                "  wsjudge mine.cpp                     judge your own\n"
                "  wsjudge run mine.cpp cases --watch   judge it on a folder, at every change\n"},
    CommandHelp{"Answer a case and show why",
                "  wsjudge solve case.txt               print the answer, and a path or reason\n"
                "  wsjudge solve mine.cpp case.txt      print what your own file answers\n"},
    CommandHelp{"Save a case as NAME.in and NAME.out",
                "  wsjudge add turn-back                paste a case into testcases/custom/\n"
                "  wsjudge add dup --solution trie.cpp  paste one into trie.cases/\n"},
    CommandHelp{
        "Find a counterexample and shrink it",
        "  wsjudge stress mine.cpp --save bug   find a small failing case, and keep it\n"
        "  wsjudge stress a.cpp --against b.cpp examples.txt   the same, for any problem\n"},
    CommandHelp{"Write a starter file",
                "  wsjudge new mine.cpp                 start an attempt\n"},
    CommandHelp{"Open a debugger on one case",
                "  wsjudge debug mine.cpp examples/2    step through it in gdb or lldb\n"},
    CommandHelp{"Print a solution's calls on one case, as a tree",
                "  wsjudge trace mine.cpp examples/2    see each call, with its result\n"},
    CommandHelp{"Time a solution beside the kit's four",
                "  wsjudge speed mine.cpp               see its level, and what to learn next\n"},
};
constexpr const char* kOverviewEnd =
    "\nwsjudge COMMAND --help lists a command's flags.\n"
    "\nExit status: 0 all is well; 1 the solution failed; 2 wrong usage or a bad case.";

// Takes a plain decimal number in this range, and nothing else.
template <typename Number, typename Target>
CLI::Option* add_number(CLI::App& app, const std::string& flag, Target& target, Number low,
                        Number high, const std::string& help) {
  const auto take = [flag, low, high, &target](const std::string& text) {
    Number value = 0;
    std::istringstream stream(text);
    stream >> value;
    const bool is_plain = !text.empty() && (is_digit(text[0]) || text[0] == '.');
    if (!is_plain || stream.fail() || !stream.eof() || value < low || value > high) {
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

void add_method_flag(CLI::App& app, Options& options) {
  app.add_option("--method", options.method, "For another problem: the function to call")
      ->type_name("NAME");
}

void add_comparison_flags(CLI::App& app, Options& options) {
  add_method_flag(app, options);
  app.add_flag("--any-order", options.any_order, "For another problem: ignore the answer's order");
  app.add_flag("--any-order-within", options.any_order_within, "Also that of the lists inside it");
  app.add_option("--checker", options.checker, "Let its check(inputs..., expected, got) decide")
      ->type_name("FILE");
}

void add_solution_flag(CLI::App& app, Options& options, const char* help) {
  const auto take_solution = [&options](const std::string& file) { options.solutions = {file}; };
  app.add_option_function<std::string>("--solution", take_solution, help)->type_name("FILE");
}

void add_solution_flags(CLI::App& app, Options& options) {
  add_solution_flag(app, options, "The C++ file to judge (default: the kit's)");
  add_seconds(app, "--time-limit", options.limits.seconds, "For each case");
  add_number<std::size_t>(app, "--memory-limit", options.limits.megabytes, 1, 1 << 20,
                          fmt::format("For the solution (default {})", options.limits.megabytes))
      ->type_name("MB");
  add_seconds(app, "--compile-limit", options.compile_seconds, "For the compiler");
  CLI::Option* const quick =
      app.add_flag("--quick", options.quick, "Leave out AddressSanitizer and UBSan");
  app.add_flag("--sanitize", options.sanitize, "Keep them, as LeetCode does (the default)")
      ->excludes(quick);
  app.add_flag("--json", options.json, "Print one JSON document and nothing else");
}

void add_solver_flags(CLI::App& app, Options& options) {
  add_seconds(app, "--time-limit", options.solver_seconds, "For each answer");
  add_method_flag(app, options);
}

void add_file_and_case(CLI::App& app, Options& options) {
  app.add_option("FILE", options.file, "The C++ file")->type_name("")->required();
  app.add_option("CASE", options.pasted_case, "As a report prints it, or pasted")
      ->type_name("")
      ->required();
}

void define_commands(CLI::App& app, Options& options, std::vector<std::string>& paths) {
  const auto command = [&](Job job) -> CLI::App& {
    const auto index = static_cast<std::size_t>(job);
    return *app.add_subcommand(kCommands[index], kCommandHelp.at(index).about)
                ->group("Commands")
                ->callback([&options, job] { options.job = job; });
  };
  CLI::App& run = command(Job::kRun);
  run.add_option("PATH", paths, "C++ files, and case files, folders or names")->type_name("");
  add_solution_flags(run, options);
  run.add_flag("--all", options.all, "Add testcases/followup/, beyond LeetCode's limits");
  run.add_flag("--watch", options.watch, "Judge again when the solution or a case changes");
  run.add_flag("-v,--verbose", options.verbose, "List every case with its time, and the compiler");
  run.add_flag("--keep-going", options.keep_going,
               "Run every case, however many crash or time out");
  add_comparison_flags(run, options);

  CLI::App& solve = command(Job::kSolve);
  solve.add_option("FILE", paths, "[SOLUTION] INPUT; by default, standard input")->type_name("");
  add_solver_flags(solve, options);

  CLI::App& add = command(Job::kAdd);
  // CLI11 may take an empty text for no value at all.
  const auto take_name = [&options](const std::string& name) { options.name = name; };
  add.add_option_function<std::string>("NAME", take_name,
                                       "The case's name, or a path if it has a slash")
      ->type_name("")
      ->required();
  add.add_option("FILE", options.file, "The case, in any form (default: standard input)")
      ->type_name("");
  add_solver_flags(add, options);
  add_solution_flag(add, options, "For another problem: save the case for this file");
  add.add_option("--against", options.against, "Take the answer from this C++ file")
      ->type_name("GOOD");
  add.add_flag("--force", options.force, "Replace a case of that name");

  CLI::App& stress = command(Job::kStress);
  stress.add_option("FILE", paths, "The C++ file, and another problem's examples")->type_name("");
  add_solution_flags(stress, options);
  stress.add_option("--against", options.against, "The good solution (default: the kit's)")
      ->type_name("GOOD");
  stress
      .add_option("--generator", options.generator, "Given a seed, it prints one input or several")
      ->type_name("PROGRAM");
  add_comparison_flags(stress, options);
  add_number<std::uint64_t>(stress, "--seed", options.seed, 0, UINT64_MAX, "Repeat an earlier run")
      ->type_name("N");
  add_seconds(stress, "--seconds", options.stress_seconds, "How long to search");
  stress
      .add_option_function<std::string>("--save", take_name, "Keep the counterexample, as add does")
      ->type_name("NAME");
  stress.add_flag("--force", options.force, "Let --save replace a case of that name");
  stress.add_flag("-v,--verbose", options.verbose, "Name the compiler");

  command(Job::kNew)
      .add_option("FILE", options.file, "The file to write (default: mine.cpp)")
      ->type_name("");

  CLI::App& debug = command(Job::kDebug);
  add_file_and_case(debug, options);
  debug.add_option("--output", options.output, "Only write the program, for an IDE")
      ->type_name("PROGRAM");
  debug.add_flag("--sanitize", options.sanitize, "Stop at memory faults and undefined behaviour");
  add_method_flag(debug, options);

  CLI::App& trace = command(Job::kTrace);
  add_file_and_case(trace, options);
  trace.add_flag("--sanitize", options.sanitize,
                 "Stop at memory faults, as run does (the default)");
  add_comparison_flags(trace, options);

  CLI::App& speed = command(Job::kSpeed);
  speed.add_option("FILE", paths, "The C++ files to time")->type_name("")->required();
  add_seconds(speed, "--compile-limit", options.compile_seconds, "For the compiler");
  speed.add_flag("--json", options.json, "Print only a JSON document for each file");
}

std::string help_text(const CLI::App& app) {
  std::string text = std::string(trimmed(app.help())) + "\n\nExamples:\n";
  const bool is_overview = app.get_subcommands().empty();
  for (std::size_t i = 0; i < kCommands.size(); ++i) {
    if (is_overview || app.got_subcommand(kCommands[i])) text += kCommandHelp.at(i).examples;
  }
  return is_overview ? text + kOverviewEnd : text;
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

}  // namespace

std::optional<Options> parse_options(const std::string& program,
                                     std::vector<std::string> arguments) {
  Options options = {.program = program};
  std::vector<std::string> paths;
  CLI::App app("A local judge for Word Search (LeetCode 79).", "wsjudge");
  app.set_version_flag("--version", "wsjudge " WS_VERSION, "Print the version and exit");
  app.require_subcommand(0, 1);
  define_commands(app, options, paths);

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
    print_lines(help_text(app));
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
  for (const fs::path& file : {options.against, options.checker}) {
    if (!file.empty()) require_path(file, {});
  }
  if (options.job == Job::kDebug || options.job == Job::kTrace) {
    sort_debug_arguments(options);
  } else if (options.job == Job::kSolve) {
    sort_solve_arguments(paths, options);
  } else {
    sort_paths(paths, options);
  }
  return options;
}

}  // namespace wsjudge
