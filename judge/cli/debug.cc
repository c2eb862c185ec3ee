#include <fmt/format.h>

#include <stdexcept>

#include "judge/base/text.h"
#include "judge/cli/choose.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/judging/found_cases.h"
#include "judge/process/child.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

// Starts the program and stops it at the start of the function.
std::vector<std::string> debugger_command(const fs::path& program, const std::string& function) {
  if (!find_program("gdb").empty()) {
    return {"gdb", "--quiet", "-ex", "tbreak " + function, "-ex", "run", "--args", program};
  }
  if (!find_program("lldb").empty()) {
    return {"lldb", "-o",   "breakpoint set --one-shot true --name " + function, "-o", "run",
            "--",   program};
  }
  throw std::runtime_error(
      "no debugger found: install gdb or lldb, or pass --output PROGRAM and open that in an IDE");
}

CasePtr the_one_case(const Options& options, const Problem& problem) {
  if (!options.pasted_case.empty())
    return problem.read({"the case", options.pasted_case}, {}).front();
  const std::vector<FoundCase> cases = load_cases(options.cases, problem);
  if (cases.size() > 1) {
    throw std::runtime_error(fmt::format("{} has {}; name one, as in {}",
                                         options.cases[0].path.string(),
                                         count_of(cases.size(), "case"), cases[0].address()));
  }
  if (!cases[0].test) throw std::runtime_error(cases[0].fault);
  return cases[0].test;
}

// Only a program that an earlier --output wrote is replaced.
void require_replaceable(const fs::path& output) {
  std::error_code ignored;
  if (!fs::exists(fs::symlink_status(output, ignored))) return;
  if (fs::is_regular_file(output) && fs::file_size(output) <= kMaxFileBytes &&
      (fs::is_empty(output) || contains(read_file(output), "wsjudge_input_size"))) {
    return;
  }
  throw std::runtime_error(output.string() +
                           " already exists, and debug did not write it; choose another name");
}

}  // namespace

int debug_command(const Options& options) {
  const Source source = read_source(options.solutions.at(0));
  const std::unique_ptr<Problem> problem = choose_problem(source, options);
  const CasePtr test = the_one_case(options, *problem);
  const Harness harness = problem->harness();
  if (!options.output.empty()) require_replaceable(options.output);

  const Cache cache(Cache::default_folder());
  CompileOptions compiling = setup_of(options).compile;
  compiling.checked = options.sanitize;
  compiling.second_opinion = false;
  compiling.only_input = test->input();
  Program program;
  try {
    Progress progress;
    progress.show("compiling " + source.file.string());
    program = compile(cache, harness, source, compiling);
  } catch (const CompileError& error) {
    print_verdict(Verdict::kCE, source.file.string());
    print_lines(error.what(), "    ");
    return 1;
  }

  if (options.output.empty()) {
    const std::vector<std::string> command =
        debugger_command(program.executable, harness.entry_name);
    print_note("Try: next, step, print NAME, backtrace, continue, quit.");
    return run_in_foreground(command).ok() ? 0 : 2;
  }
  if (options.output.has_parent_path()) fs::create_directories(options.output.parent_path());
  fs::remove(options.output);  // A debugger may still be running it.
  fs::copy_file(program.executable, options.output);
  print_lines(
      fmt::format("Wrote {}; set a breakpoint at {}", options.output.string(), harness.entry_name));
  return 0;
}

}  // namespace wsjudge
