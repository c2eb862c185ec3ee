#include "judge/judging/counterexample.h"

#include <fmt/format.h>

#include "judge/base/clock.h"
#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/engine/uninitialised.h"

namespace wsjudge {
namespace {

constexpr double kShrinkSeconds = 5;
constexpr double kStepSeconds = 0.2;
constexpr double kStepSlowdown = 4;
constexpr std::size_t kEarlierCallsShown = 3;

struct OutOfTime {};

// Takes these calls as the failure if the last of them gets its verdict in a fresh process.
bool try_calls(const Calls& calls, const Runner& runner, CaseResult& failure) {
  Outcome outcome = runner.run_fresh(calls);
  if (outcome.verdict != failure.outcome.verdict || outcome.earlier_calls + 1 != calls.size())
    return false;

  failure = {calls.back(), std::move(outcome), failure.message, {calls.begin(), calls.end() - 1}};
  return true;
}

std::string on_earlier_calls(const Calls& earlier) {
  std::string text = fmt::format("\n\nIt passes alone and fails after {}, so state is kept.",
                                 count_of(earlier.size(), "earlier call"));
  if (earlier.size() > kEarlierCallsShown) return text;

  for (const TestCase& call : earlier) {
    text += "\nEarlier call:";
    for (const Value& input : call.inputs) text += ' ' + shown(*input);
  }
  return text;
}

}  // namespace

Calls calls_of(const CaseResult& failure) {
  Calls calls = failure.earlier;
  calls.push_back(failure.test);
  return calls;
}

void shrink_failure(CaseResult& failure, const Solution& solution, const CaseMaker& maker) {
  show_progress("shrinking a failure");
  maker.reference->confirm(failure.test);
  const Calls all_calls = calls_of(failure);
  failure.earlier.clear();

  // Each step towards a smaller time-out would cost the whole time limit.
  const Runner runner = solution.runner(failure.outcome.program);
  const bool is_costly = failure.outcome.verdict == Verdict::kTLE || failure.outcome.at_start_up;
  if (is_costly && !runner.passes_alone(failure.test, failure.outcome)) return;

  Runner stepper = runner;
  stepper.locates_crashes = false;
  const double deadline = now() + kShrinkSeconds;
  const auto fails = [&](const Calls& calls) {
    if (now() > deadline) throw OutOfTime();
    return try_calls(calls, stepper, failure);
  };

  try {
    if (!fails({failure.test}) && !fails(all_calls)) {
      failure.message =
          "\n\nIt did not fail again in a fresh process, so the result depends on chance or on "
          "uninitialised memory.";
      return;
    }

    // A step that makes the solution hang must not cost the whole time limit.
    stepper.limits.seconds =
        std::min(runner.limits.seconds, kStepSeconds + kStepSlowdown * failure.outcome.seconds);
    shrink(calls_of(failure), maker, fails);
  } catch (const OutOfTime&) {
    failure.message = "\n\nShrinking ran out of time, so a smaller case may exist.";
  }

  const Calls calls = calls_of(failure);
  for (const TestCase& call : calls) maker.reference->confirm(call);
  if (failure.outcome.verdict == Verdict::kRE)
    try_calls(calls, runner, failure);  // This finds its line.
}

void explain(CaseResult& failure, const Problem& problem, const Hints& hints, double seconds) {
  const Outcome& outcome = failure.outcome;
  std::string text = failure.test.expected
                         ? problem.explain(failure, hints, seconds)
                         : problem.picture(failure.test.inputs) + outcome.full_cause();
  text += uninitialised_value_note(outcome.answer);

  if (!outcome.prints.empty()) text += "\n\nIt printed:";
  for (const std::string_view line : lines_of(outcome.prints)) text.append("\n| ").append(line);

  if (!failure.earlier.empty())
    text += on_earlier_calls(failure.earlier) + (hints.empty() ? kKeptStateAdvice : "");
  failure.message.insert(0, text);
}

void describe(const Solution& solution, bool passed, ComparisonMode mode, Result& result) {
  const Problem& problem = solution.problem();
  result.problem = solution.shared_problem();
  result.solution = solution.file();
  result.method = solution.target().functions[0].name;
  result.title = problem.suite.empty() ? result.method + " in " + result.solution : result.solution;
  result.compiler =
      solution.program().compiler +
      (solution.program().sanitized ? ", with the sanitizers" : ", without the sanitizers");
  result.warnings = solution.warnings(passed);
  if (mode.order_is_the_statements) {
    result.warnings.emplace_back(
        "The statement says that the answer may be in any order, so the order of its list was "
        "ignored.");
  }
}

}  // namespace wsjudge
