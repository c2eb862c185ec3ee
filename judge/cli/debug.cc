#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/cli/load.h"
#include "judge/debugger/debugger.h"

namespace wsjudge {
namespace {

// Only a program that an earlier --output wrote is replaced.
void require_replaceable(const fs::path& output) {
  std::error_code ignored;
  if (!fs::exists(fs::symlink_status(output, ignored))) return;
  if (fs::is_regular_file(output) && fs::file_size(output) <= kMaxFileBytes &&
      (fs::is_empty(output) || contains(read_file(output), "wsjudge_answer"))) {
    return;
  }
  throw std::runtime_error(output.string() +
                           " already exists, and debug did not write it; choose another name");
}

}  // namespace

int debug_command(const OneCaseArguments& arguments, const fs::path& output) {
  require_replaceable(output);

  // A first build gives the types by which the case is read, and a second holds the case.
  SolutionFlags flags = arguments.flags;
  const std::shared_ptr<Problem> problem =
      load_solution(arguments.solution, flags).shared_problem();
  flags.compile.debug_input = problem->encode(the_one_case(arguments.the_case, *problem).inputs);
  const Solution solution = load_solution(arguments.solution, flags);

  if (output.empty()) {
    const fs::path debugger = find_debugger();
    if (debugger.empty()) {
      throw std::runtime_error(
          "no debugger found: install gdb or lldb, or pass --output PROGRAM and open that in an "
          "IDE");
    }
    print_note("Try: next, step, print NAME, backtrace, continue, quit.");
    return open_debugger(debugger, solution.program(), solution.target()).ok()
               ? 0
               : exit_status_of(Verdict::kBAD);
  }

  if (output.has_parent_path()) fs::create_directories(output.parent_path());
  fs::remove(output);  // A debugger may still be running it.
  fs::copy_file(solution.program().executable, output);
  print_lines("Wrote " + output.string() + "; set a breakpoint at " +
              solution.target().full_name());
  return 0;
}

}  // namespace wsjudge
