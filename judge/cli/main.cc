// The whole of wsjudge.

#include "judge/base/signals.h"
#include "judge/base/terminal.h"
#include "judge/cli/commands.h"
#include "judge/report/report.h"

namespace wsjudge {
namespace {

// The message goes to standard error and, with --json, into a document with verdict BAD.
int give_up(const std::string& message, const Arguments& words) {
  print_note(message);
  if (std::ranges::count(words, "--json") != 0) print_json(RunResult{{Verdict::kBAD, "", message}});
  return exit_status_of(Verdict::kBAD);
}

int obey_or_explain(const Arguments& words) try {
  return obey_command_line(words);
} catch (const CompileError& error) {
  print_compile_error(error.file, error.what());
  return exit_status_of(Verdict::kCE);
} catch (const std::bad_alloc&) {
  return give_up("the judge itself ran out of memory; give it fewer cases at a time", words);
} catch (const std::exception& error) {
  return give_up(error.what(), words);
}

}  // namespace

}  // namespace wsjudge

int main(int argc, char** argv) try {
  wsjudge::catch_signals();
  wsjudge::program_name = argv[0];
  return wsjudge::obey_or_explain({argv + 1, argv + argc});
} catch (const wsjudge::Interrupted& interrupted) {
  wsjudge::show_progress("");
  wsjudge::die_of(interrupted);
} catch (const std::exception&) {  // Not even the error could be printed.
  return exit_status_of(wsjudge::Verdict::kBAD);
}
