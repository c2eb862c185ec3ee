// Defines the flags of each command, and starts the one that is asked for.
#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>

#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/cli/commands.h"
#include "judge/cli/typos.h"

namespace wsjudge {
namespace {

constexpr double kFewestSeconds = 0.001;
constexpr double kMostSeconds = 86400;
constexpr std::size_t kMostMegabytes = 1 << 20;

// CLI11 may reflow a footer, so the examples are printed apart from its help.
constexpr std::string_view kExamples =
    "  wsjudge                              judge the kit's solution on the suite\n"
    "  wsjudge mine.cpp                     judge your own\n"
    "  wsjudge run mine.cpp cases --watch   judge it on a folder, at every change\n"
    "  wsjudge solve case.txt               print the answer, and a path or reason\n"
    "  wsjudge solve mine.cpp case.txt      print what your own file answers\n"
    "  wsjudge add turn-back                paste a case into testcases/custom/\n"
    "  wsjudge add dup --solution trie.cpp  paste one into trie.cases/\n"
    "  wsjudge stress mine.cpp --save bug   find a small failing case, and keep it\n"
    "  wsjudge stress a.cpp --against b.cpp examples.txt   the same, for any problem\n"
    "  wsjudge new mine.cpp                 start an attempt\n"
    "  wsjudge debug mine.cpp examples/2    step through it in gdb or lldb\n"
    "  wsjudge trace mine.cpp examples/2    see each call, with its result\n"
    "  wsjudge speed mine.cpp               see its level, and what to learn next\n";

constexpr const char* kOverviewEnd =
    "\nwsjudge COMMAND --help lists a command's flags.\n"
    "\nExit status: 0 all is well; 1 the solution failed; 2 wrong usage or a bad case.";

// Adds a flag with a value, or with no `placeholder` a positional argument.
template <typename Target>
CLI::Option* add_text(CLI::App& app, const char* name, const char* placeholder, Target& target,
                      const char* help) {
  const auto take = [&target](const std::string& text) { target = text; };
  return app.add_option_function<std::string>(name, take, help)->type_name(placeholder);
}

// Takes a plain decimal number in this range, and nothing else.
template <typename Number, typename Target>
void add_number(CLI::App& app, const char* flag, const char* placeholder, Target& target,
                Number low, Number high, const std::string& help) {
  const auto take = [flag, low, high, &target](const std::string& text) {
    Number value = 0;
    std::istringstream stream(text);
    stream >> value;
    const bool is_plain = is_digit(text[0]) || text[0] == '.';
    if (!is_plain || stream.fail() || !stream.eof() || value < low || value > high) {
      throw std::runtime_error(fmt::format("{} takes a {}number from {} to {}, not \"{}\"", flag,
                                           std::is_integral_v<Number> ? "whole " : "", low, high,
                                           text));
    }
    target = value;
  };
  app.add_option_function<std::string>(flag, take, help)->take_last()->type_name(placeholder);
}

void add_seconds(CLI::App& app, const char* flag, double& target, const char* help) {
  add_number(app, flag, "SECONDS", target, kFewestSeconds, kMostSeconds,
             fmt::format("{} (default {})", help, target));
}

void add_method_flag(CLI::App& app, SolutionFlags& flags) {
  add_text(app, "--method", "NAME", flags.method, "For another problem: the function to call");
}

void add_comparison_flags(CLI::App& app, SolutionFlags& flags) {
  const auto allow = [&flags](Order order) {
    return [&flags, order] { flags.order = std::max(flags.order, order); };
  };
  add_method_flag(app, flags);
  app.add_flag_callback("--any-order", allow(Order::kAny),
                        "For another problem: ignore the answer's order");
  app.add_flag_callback("--any-order-within", allow(Order::kAnyWithin),
                        "Also that of the lists inside it");
  add_text(app, "--checker", "FILE", flags.checker,
           "Let its check(inputs..., expected, got) decide");
}

// The flags that `run` and `stress` share.
template <typename CommandArguments>
void add_judging_flags(CLI::App& app, CommandArguments& arguments) {
  SolutionFlags& flags = arguments.flags;
  add_text(app, "--solution", "FILE", arguments.solution,
           "The C++ file to judge (default: the kit's)");
  add_seconds(app, "--time-limit", flags.limits.seconds, "For each case");
  add_number<std::size_t>(app, "--memory-limit", "MB", flags.limits.megabytes, 1, kMostMegabytes,
                          fmt::format("For the solution (default {})", flags.limits.megabytes));
  add_seconds(app, "--compile-limit", flags.compile.seconds, "For the compiler");

  const auto leave_out = [&flags] { flags.compile.style.sanitized = false; };
  app.add_flag_callback("--quick", leave_out, "Leave out AddressSanitizer and UBSan");
  app.add_flag("--sanitize")
      ->description("Keep them, as LeetCode does (the default)")
      ->excludes("--quick");
  app.add_flag("--json", arguments.json, "Print one JSON document and nothing else");
  app.add_flag("-v,--verbose", arguments.verbose, "Name the compiler, and leave nothing out");
  add_comparison_flags(app, flags);
}

// Each of the rest defines the flags of one command, parses its words, and does its job.
using Parse = std::function<void()>;

int parse_run(CLI::App& app, const Parse& parse) {
  RunArguments arguments;
  bool watches = false;
  app.add_option("PATH", arguments.paths, "C++ files, and case files, folders or names")
      ->type_name("");
  add_judging_flags(app, arguments);
  app.add_flag("--all", arguments.all, "Add testcases/followup/, beyond LeetCode's limits");
  app.add_flag("--watch", watches, "Judge again when the solution or a case changes");
  app.add_flag("--keep-going", arguments.keep_going, "Run every case, however many fail");
  parse();

  if (watches) watch_command(arguments);
  return run_command(arguments);
}

int parse_solve(CLI::App& app, const Parse& parse) {
  SolveArguments arguments;
  app.add_option("FILE", arguments.paths, "[SOLUTION] INPUT; by default, standard input")
      ->type_name("");
  add_seconds(app, "--time-limit", arguments.flags.limits.seconds, "For each answer");
  add_method_flag(app, arguments.flags);
  parse();
  return solve_command(arguments);
}

int parse_add(CLI::App& app, const Parse& parse) {
  AddArguments arguments;
  add_text(app, "NAME", "", arguments.name, "The case's name, or a path if it has a slash")
      ->required();
  add_text(app, "FILE", "", arguments.input, "The case, in any form (default: standard input)");
  add_seconds(app, "--time-limit", arguments.flags.limits.seconds, "For each answer");
  add_method_flag(app, arguments.flags);
  add_text(app, "--solution", "FILE", arguments.solution,
           "For another problem: save the case for this file");
  add_text(app, "--against", "GOOD", arguments.against, "Take the answer from this C++ file");
  app.add_flag("--force", arguments.force, "Replace a case of that name");
  parse();
  return add_command(arguments);
}

int parse_stress(CLI::App& app, const Parse& parse) {
  StressArguments arguments;
  app.add_option("FILE", arguments.paths, "The C++ file, and another problem's examples")
      ->type_name("");
  add_judging_flags(app, arguments);
  add_text(app, "--against", "GOOD", arguments.against, "The good solution (default: the kit's)");
  add_text(app, "--generator", "PROGRAM", arguments.generator,
           "Given a seed, it prints one input or several");
  add_number<std::uint64_t>(app, "--seed", "N", arguments.seed, 0, UINT64_MAX,
                            "Repeat an earlier run");
  add_seconds(app, "--seconds", arguments.seconds, "How long to search");
  add_text(app, "--save", "NAME", arguments.save, "Keep the counterexample, as add does");
  app.add_flag("--force", arguments.force, "Let --save replace a case of that name");
  parse();
  return stress_command(arguments);
}

int parse_new(CLI::App& app, const Parse& parse) {
  fs::path file = "mine.cpp";
  add_text(app, "FILE", "", file, "The file to write (default: mine.cpp)");
  parse();
  return new_command(file);
}

void add_file_and_case(CLI::App& app, OneCaseArguments& arguments) {
  add_text(app, "FILE", "", arguments.solution, "The C++ file")->required();
  add_text(app, "CASE", "", arguments.the_case, "As a report prints it, or pasted")->required();
}

int parse_debug(CLI::App& app, const Parse& parse) {
  OneCaseArguments arguments;
  BuildStyle& style = arguments.flags.compile.style;
  style = {.sanitized = false, .debug = true};
  fs::path output;
  add_file_and_case(app, arguments);
  add_text(app, "--output", "PROGRAM", output, "Only write the program, for an IDE");
  app.add_flag("--sanitize", style.sanitized, "Stop at memory faults and undefined behaviour");
  add_method_flag(app, arguments.flags);
  parse();
  return debug_command(arguments, output);
}

int parse_trace(CLI::App& app, const Parse& parse) {
  OneCaseArguments arguments;
  add_file_and_case(app, arguments);
  app.add_flag("--sanitize")->description("Stop at memory faults, as run does (the default)");
  add_comparison_flags(app, arguments.flags);
  parse();
  return trace_command(arguments);
}

int parse_speed(CLI::App& app, const Parse& parse) {
  RunArguments arguments;
  app.add_option("FILE", arguments.paths, "The C++ files to time")->type_name("")->required();
  add_seconds(app, "--compile-limit", arguments.flags.compile.seconds, "For the compiler");
  app.add_flag("--json", arguments.json, "Print only a JSON document for each file");
  parse();
  return speed_command(arguments);
}

struct CommandEntry {
  int (*parse_and_do)(CLI::App&, const Parse&);
  const char* about;
};

// In the order of kCommands.
constexpr std::array<CommandEntry, 8> kEntries = {{
    {parse_run, "Judge a solution (the default command)"},
    {parse_solve, "Answer a case and show why"},
    {parse_add, "Save a case as NAME.in and NAME.out"},
    {parse_stress, "Find a counterexample and shrink it"},
    {parse_new, "Write a starter file"},
    {parse_debug, "Open a debugger on one case"},
    {parse_trace, "Print a solution's calls on one case, as a tree"},
    {parse_speed, "Time a solution beside the kit's four"},
}};

void print_overview() {
  print_lines(
      "A local judge for Word Search (LeetCode 79).\nUsage: wsjudge [--help | --version | "
      "[COMMAND] ARGUMENTS]\n\nCommands:");
  for (std::size_t i = 0; i < kCommands.size(); ++i)
    print_lines(fmt::format("  {:<8}{}", kCommands[i], kEntries.at(i).about));
  print_lines(fmt::format("\nExamples:\n{}{}", kExamples, kOverviewEnd));
}

std::string unknown_argument(const CLI::App& app, const std::string& argument) {
  if (!argument.starts_with('-')) return fmt::format("\"{}\" is one argument too many", argument);

  Arguments flags;
  for (const CLI::Option* option : app.get_options()) flags.push_back(option->get_name());
  const std::string flag = argument.substr(0, argument.find('='));
  const std::string meant = closest(flag, flags);
  return fmt::format("{} has no flag {}{}", app.get_name(), flag,
                     meant.empty() ? "" : "; did you mean " + meant + '?');
}

}  // namespace

int obey_command_line(Arguments words) {
  if (!words.empty() && words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const std::string first = words.empty() ? "" : words[0];
  if (first == "--version") {
    print_lines("wsjudge " WS_VERSION);
    return 0;
  }
  if (first == "--help" || first == "-h") {
    print_overview();
    return 0;
  }

  const auto named = std::ranges::find(kCommands, first);
  const std::size_t index = named == kCommands.end() ? 0 : named - kCommands.begin();
  CLI::App app(kEntries.at(index).about, "wsjudge " + kCommands[index]);
  std::ranges::reverse(words);  // As CLI11 wants them.
  if (named != kCommands.end()) words.pop_back();

  try {
    return kEntries.at(index).parse_and_do(app, [&] { app.parse(words); });
  } catch (const CLI::CallForHelp&) {
    print_lines(std::string(trimmed(app.help())) + "\n\nExamples:");
    for (const std::string_view line : lines_of(kExamples)) {
      if (contains(line, app.get_name())) print_lines(line);
    }
    return 0;
  } catch (const CLI::ParseError& error) {
    const Arguments extras = app.remaining();
    throw std::runtime_error(fmt::format(
        "{}\nSee {} --help.", extras.empty() ? error.what() : unknown_argument(app, extras[0]),
        app.get_name()));
  }
}

}  // namespace wsjudge
