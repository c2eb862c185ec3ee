
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/cli/subject.h"
#include "judge/debugger/call_tree.h"
#include "judge/debugger/debugger.h"
#include "judge/debugger/ending.h"
#include "judge/report/prose.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

// A debugger knows of a crash only its signal, and a debug build is too slow to be timed.
Outcome outcome_of_a_run(const Options& options, const Setup& setup, const TestCase& test) {
  const Subject subject = load_subject(options.solutions.at(0), options, setup);
  Attempt attempt(*subject.problem, *subject.submission, setup.limits);
  const Test* const only_test = &test;
  Outcome result = {};
  attempt.run_process({&only_test, 1}, [&](std::size_t, Outcome& outcome) {
    result = outcome;
    return false;
  });
  return result;
}

int trace_case(const Options& options, const Debugger& debugger) {
  Progress progress;
  const Setup setup = setup_of(options).reporting_to(progress);
  Setup debug_setup = setup;
  debug_setup.compile.style.debug = true;
  const Subject subject = load_subject(options.solutions.at(0), options, debug_setup);
  const CasePtr test = the_one_case(subject, options);
  const Program program = subject.submission->link(test->input());
  progress.show("tracing");
  const TracedRun run = debugger.trace(program);
  progress.show("");
  print_lines(call_tree(run.recording, screen_columns()));

  const Outcome outcome =
      run.answer ? Outcome{.verdict = test->accepts(*run.answer) ? Verdict::kAC : Verdict::kWA,
                           .answer = *run.answer}
                 : outcome_of_a_run(options, setup, *test);
  progress.show("");
  const TraceEnding ending =
      trace_ending(outcome, outcome.answered() ? make_value(test->actual(outcome.answer)) : nullptr,
                   test->bound().expected, run.recording.halt);
  print_lines("\n");
  if (ending.verdict) {
    print_headline(*ending.verdict, ending.headline);
  } else {
    print_wrapped(ending.headline);
  }
  print_wrapped(ending.details, kIndent);
  return exit_status_of(ending.verdict.value_or(Verdict::kAC));
}

}  // namespace

int trace_command(const Options& options) {
  const std::optional<Debugger> debugger = Debugger::find(kit_folder());
  if (!debugger) throw std::runtime_error("trace needs a debugger: install gdb, or lldb on a Mac");
  try {
    return trace_case(options, *debugger);
  } catch (const CompileError& error) {
    print_compile_error(options.solutions.at(0), error.what());
    return 1;
  }
}

}  // namespace wsjudge
