#include <fmt/format.h>

#include "judge/base/terminal.h"
#include "judge/cli/load.h"
#include "judge/report/report.h"
#include "judge/trace/instrument.h"
#include "judge/trace/recording.h"
#include "judge/trace/tree.h"

namespace wsjudge {
namespace {

constexpr double kQuickCrashSeconds = 0.25;  // Such a run is worth making again.

// The solution with the recorder in it. Nothing if that does not compile; an ordinary build then
// tells whether that is the user's fault.
std::optional<Solution> load_traced(const OneCaseArguments& arguments, trace::Detail detail) try {
  SolutionFlags flags = arguments.flags;
  flags.compile.instrument = [detail](const std::string& code) {
    return trace::instrumented(code, detail);
  };
  return load_solution(arguments.solution, flags);
} catch (const std::runtime_error&) {
  return std::nullopt;
}

const char* failure_mark(Verdict verdict) {
  if (verdict == Verdict::kTLE) return "  <- still running";
  if (verdict == Verdict::kMLE) return "  <- out of memory";
  return verdict == Verdict::kRE ? "  <- crashed" : " ...";
}

// The tree, what was cut from it, and the call that crashed if that was cut too.
std::string trace_text(const trace::Recording& recording, const Outcome& traced, Runner runner,
                       const std::string& input) {
  const std::string failure = failure_mark(traced.verdict);
  const bool failed_after_cut = traced.usage.running_call > recording.calls;
  std::string text =
      trace::tree_text(recording, failed_after_cut ? " ..." : failure, screen_columns());
  if (traced.usage.calls_begun <= recording.calls) return text;

  text += fmt::format("... cut after {} of {} calls", recording.calls, traced.usage.calls_begun);
  if (recording.calls < trace::kMostCalls)
    text += fmt::format(", as the next is more than {} deep", trace::kDeepestCall);
  text += '\n';

  // The stack does not end at the same call in each run.
  if (!failed_after_cut || traced.overflowed_stack || traced.seconds > kQuickCrashSeconds)
    return text;

  runner.traced_call = traced.usage.running_call;
  runner.locates_crashes = false;
  Outcome again = Worker(runner).ask(input);
  if (again.trace.empty()) return text;
  again.trace[0].prints.clear();  // They are those of all the earlier calls.
  return text + trace::tree_text(trace::recording_of(again), failure, screen_columns());
}

// The answer beside the expected one, or why there is none. Gives the exit status.
int print_ending(Outcome outcome, const TestCase& test, const Solution& solution) {
  if (!outcome.answered()) {
    print_headline(outcome.verdict, outcome.cause);
    print_wrapped(trimmed(outcome.details));
    return exit_status_of(outcome.verdict);
  }

  const std::string got = shown(solution.problem().actual(test, outcome.answer));
  if (!test.expected) {
    print_lines("got " + got);
    return 0;
  }

  solution.runner().judge(test, outcome);
  const std::string expected = "expected " + shown(*test.expected);
  const std::string both = expected + ", got " + got;
  const bool fits_a_line = kIndent.size() + both.size() <= screen_columns();
  print_headline(outcome.verdict, fits_a_line ? both : expected);
  if (!fits_a_line) print_wrapped("got      " + got);
  return exit_status_of(outcome.verdict);
}

}  // namespace

int trace_command(const OneCaseArguments& arguments) {
  std::optional<Solution> traced = load_traced(arguments, trace::Detail::kEverything);
  if (!traced) {
    Solution ordinary = load_solution(arguments.solution, arguments.flags);
    const TestCase test = the_one_case(arguments.the_case, ordinary.problem());
    traced = load_traced(arguments, trace::Detail::kCallsAlone);
    print_lines(traced
                    ? "In this file, only the calls can be traced."
                    : "This file cannot be traced; change trace to debug to step through it.\n\n");
    if (!traced) return print_ending(ordinary.run_alone(test), test, ordinary);
  }

  const TestCase test = the_one_case(arguments.the_case, traced->problem());
  const std::string input = traced->problem().encode(test.inputs);
  show_progress("tracing");
  Outcome outcome = Worker(traced->runner()).ask(input);
  const trace::Recording recording = trace::recording_of(outcome);
  print_lines(trace_text(recording, outcome, traced->runner(), input) + '\n');

  // The recorder takes time, memory and stack, so a build without it decides on those limits. As in
  // a run, that is a plain build for time and memory.
  const bool went_deep = outcome.overflowed_stack || outcome.usage.stack_bytes > kDeepStackBytes;
  if (outcome.over_a_limit() || went_deep || recording.unfinished_readings != 0) {
    SolutionFlags flags = arguments.flags;
    flags.compile.style.sanitized = !outcome.over_a_limit();
    const bool was_finished = outcome.answered();
    outcome = load_solution(arguments.solution, flags).run_alone(test);
    if (outcome.answered() && !was_finished)
      print_lines("Only the traced build stopped there. This is the result of a run:");
  }
  return print_ending(outcome, test, *traced);
}

}  // namespace wsjudge
