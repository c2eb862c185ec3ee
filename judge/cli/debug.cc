#include <fmt/format.h>

#include <stdexcept>

#include "judge/base/text.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/cli/subject.h"
#include "judge/debugger/debugger.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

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
  const fs::path& file = options.solutions.at(0);
  if (!options.output.empty()) require_replaceable(options.output);
  Subject subject;
  Program program;
  try {
    Progress progress;
    Setup setup = setup_of(options).reporting_to(progress);
    setup.compile.style = {.sanitized = options.sanitize, .debug = true};
    subject = load_subject(file, options, setup);
    program = subject.submission->link(the_one_case(subject, options)->input());
  } catch (const CompileError& error) {
    print_compile_error(file, error.what());
    return 1;
  }

  const Target& target = subject.submission->target();
  if (options.output.empty()) {
    const fs::path debugger = find_debugger();
    if (debugger.empty()) {
      throw std::runtime_error(
          "no debugger found: install gdb or lldb, or pass --output PROGRAM and open that in an "
          "IDE");
    }
    print_note("Try: next, step, print NAME, backtrace, continue, quit.");
    return open_debugger(debugger, program, target, kit_folder()).ok() ? 0 : 2;
  }
  if (options.output.has_parent_path()) fs::create_directories(options.output.parent_path());
  fs::remove(options.output);  // A debugger may still be running it.
  fs::copy_file(program.executable, options.output);
  print_lines(
      fmt::format("Wrote {}; set a breakpoint at {}", options.output.string(), target.full_name()));
  return 0;
}

}  // namespace wsjudge
