#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/cli/subject.h"
#include "judge/engine/solution_process.h"
#include "judge/report/prose.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"
#include "judge/trace/instrument.h"
#include "judge/trace/tree.h"

namespace wsjudge {
namespace {

constexpr double kQuickCrashSeconds = 0.25;  // Such a run is worth making again.

// The solution with the recorder in it.
struct TracedBuild {
  Subject subject;
  Program program;
};

// Nothing if it does not compile. An ordinary build then tells whether that is the user's fault.
std::optional<TracedBuild> build_traced(const Options& options, Setup setup, trace::Detail detail) {
  const fs::path& file = options.solutions.at(0);
  setup.compile.instrument = [file, detail](const Source& source, const std::string& code) {
    return source.file == file ? trace::instrumented(code, detail) : code;  // Not the checker.
  };
  try {
    const Subject subject = load_subject(file, options, setup);
    return TracedBuild{subject, subject.submission->link()};
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

Outcome outcome_of_a_run(const Options& options, const Setup& setup, const Test& test) {
  const Subject subject = load_subject(options.solutions.at(0), options, setup);
  Attempt attempt(*subject.problem, *subject.submission, setup.limits);
  Outcome result = {};
  attempt.run_process(std::array{&test}, [&](std::size_t, Outcome& outcome) {
    result = outcome;
    return false;
  });
  return result;
}

// Unlike Runner::run_fresh(), it keeps the prints of a right answer.
Outcome run_once(const Runner& runner, const Test& test) {
  SolutionProcess process(runner);
  process.send(test.input());
  return process.receive([] {});
}

const char* failure_mark(Verdict verdict) {
  if (verdict == Verdict::kTLE) return "  <- still running";
  if (verdict == Verdict::kMLE) return "  <- out of memory";
  return verdict == Verdict::kRE ? "  <- crashed" : " ...";
}

// The tree, what was cut from it, and the call that crashed if that was cut too.
std::string trace_text(const trace::Recording& recording, const Outcome& traced, Runner runner,
                       const Test& test) {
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
  Outcome again = run_once(runner, test);
  if (again.trace.empty()) return text;
  again.trace[0].prints.clear();  // They are those of all the earlier calls.
  return text + trace::tree_text(trace::recording_of(again), failure, screen_columns());
}

// The answer beside the expected one, or why there is none. Gives the exit status.
int print_ending(Outcome outcome, const TestCase& test) {
  if (!outcome.answered()) {
    const std::size_t end = std::min(outcome.cause.find('\n'), outcome.cause.size());
    print_headline(outcome.verdict, outcome.cause.substr(0, end));
    print_wrapped(outcome.cause.erase(0, end + 1), kIndent);
    return exit_status_of(outcome.verdict);
  }
  const std::string got = shown(test.actual(outcome.answer));
  if (!test.bound().expected) {
    print_wrapped("got " + got);
    return 0;
  }
  test.judge(outcome);
  const std::string expected = "expected " + shown(test.expected());
  const std::string both = expected + ", got " + got;
  const bool fits_a_line = kIndent.size() + both.size() <= screen_columns();
  print_headline(outcome.verdict, fits_a_line ? both : expected);
  if (!fits_a_line) print_wrapped("got      " + got, kIndent);
  return exit_status_of(outcome.verdict);
}

int trace_case(const Options& options) {
  Progress progress;
  Setup setup = setup_of(options).reporting_to(progress);
  std::optional<TracedBuild> build = build_traced(options, setup, trace::Detail::kEverything);
  const Subject subject =
      build ? build->subject : load_subject(options.solutions.at(0), options, setup);
  const CasePtr test = the_one_case(subject, options);
  const bool has_detail = build.has_value();
  if (!build) build = build_traced(options, setup, trace::Detail::kCallsAlone);
  if (!build) {
    const Outcome outcome = outcome_of_a_run(options, setup, *test);
    progress.show("");
    print_wrapped("This file cannot be traced; change trace to debug to step through it.\n\n");
    return print_ending(outcome, *test);
  }

  progress.show("tracing");
  const Runner runner = {&build->program, setup.limits};
  Outcome outcome = run_once(runner, *test);
  const trace::Recording recording = trace::recording_of(outcome);
  const std::string text = trace_text(recording, outcome, runner, *test);
  progress.show("");
  if (!has_detail) print_wrapped("In this file, only the calls can be traced.");
  print_lines(text + '\n');

  // The recorder takes time, memory and stack, so a build without it decides on those limits. As in
  // a run, that is a plain build for time and memory.
  const bool went_deep = outcome.overflowed_stack || outcome.usage.stack_bytes > kDeepStackBytes;
  if (outcome.over_a_limit()) setup.compile.style.sanitized = false;
  if (outcome.over_a_limit() || went_deep || recording.unfinished_readings != 0) {
    const bool was_finished = outcome.answered();
    outcome = outcome_of_a_run(options, setup, *test);
    progress.show("");
    if (outcome.answered() && !was_finished)
      print_wrapped("Only the traced build stopped there. This is the result of a run:");
  }
  return print_ending(outcome, *test);
}

}  // namespace

int trace_command(const Options& options) {
  try {
    return trace_case(options);
  } catch (const CompileError& error) {
    print_compile_error(options.solutions.at(0), error.what());
    return 1;
  }
}

}  // namespace wsjudge
