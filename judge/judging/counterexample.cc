#include "judge/judging/counterexample.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

#include "judge/base/clock.h"
#include "judge/base/text.h"
#include "judge/judging/attempt.h"

namespace wsjudge {
namespace {

constexpr double kShrinkSeconds = 5;
constexpr double kCounterexampleEvidenceSeconds = 0.5;
constexpr std::size_t kEarlierCallsShown = 3;

// The outcome of the last call in a fresh process, if it gets that far and has this verdict.
std::optional<Outcome> replay(const Runner& runner, const Calls& calls, Verdict verdict) {
  Outcome outcome = runner.run_fresh(as_tests(calls));
  if (outcome.verdict != verdict || outcome.earlier_calls + 1 != calls.size()) return std::nullopt;
  return outcome;
}

void repeat_and_shrink(const Runner& runner, const CaseMaker& maker, Counterexample& found) {
  constexpr double kStepSeconds = 0.2;
  constexpr double kStepSlowdown = 4;
  const Verdict verdict = found.outcome.verdict;
  const Calls alone = {found.calls.back()};
  Runner stepper = runner;
  stepper.locates_crashes = false;
  // Each step towards a smaller time-out would cost the whole time limit.
  const bool is_costly = verdict == Verdict::kTLE || found.outcome.at_start_up;
  if (is_costly && !runner.passes_alone(*alone[0], found.outcome)) {
    found.calls = alone;
    return;
  }
  struct OutOfTime {};
  const double deadline = now() + kShrinkSeconds;
  const auto fails = [&](const Calls& calls) {
    if (now() > deadline) throw OutOfTime();
    std::optional<Outcome> outcome = replay(stepper, calls, verdict);
    if (outcome) found = {calls, std::move(*outcome)};
    return outcome.has_value();
  };
  try {
    if (!fails(alone) && !fails(found.calls)) {
      found = {alone, found.outcome, false};
      return;
    }
    // A step that makes the solution hang must not cost the whole time limit.
    stepper.limits.seconds =
        std::min(runner.limits.seconds, kStepSeconds + kStepSlowdown * found.outcome.seconds);
    shrink(found.calls, maker, fails);
  } catch (const OutOfTime&) {
    found.cut_short = true;
  }
  if (verdict != Verdict::kRE) return;
  if (std::optional<Outcome> located = replay(runner, found.calls, verdict))
    found.outcome = *located;
}

std::string inputs_on_one_line(const TestCase& test) {
  const std::string picture = test.problem().contract().picture(test.inputs());
  return fmt::to_string(fmt::join(lines_of(picture), ", "));
}

std::string evidence_of(const std::vector<Hint>& hints, const TestCase& test) {
  for (const Hint& hint : hints) {
    std::string evidence = hint.evidence ? hint.evidence(test) : "";
    if (!evidence.empty()) return evidence;
  }
  return "";
}

}  // namespace

Counterexample shrink_failure(const Runner& runner, const CaseMaker& maker, const Calls& calls,
                              const Outcome& failure) {
  Counterexample found = {calls, failure};
  maker.reference->confirm(found.failing_case());
  repeat_and_shrink(runner, maker, found);
  for (const CasePtr& call : found.calls) maker.reference->confirm(*call);
  return found;
}

std::string explain_counterexample(const Counterexample& found, const std::vector<Hint>& hints) {
  std::string text = explain_with_hints(found.failing_case(), found.outcome, hints,
                                        kCounterexampleEvidenceSeconds);
  if (const std::size_t earlier = found.calls.size() - 1; earlier > 0) {
    text += fmt::format("\n\nIt passes alone and fails after {}, so state is kept.",
                        count_of(earlier, "earlier call"));
    for (std::size_t i = 0; i < earlier && earlier <= kEarlierCallsShown; ++i)
      text += "\nEarlier call: " + inputs_on_one_line(*found.calls[i]);
    if (hints.empty()) text += std::string("\n") + kKeptStateAdvice;
  }
  if (!found.repeats) {
    text +=
        "\n\nIt did not fail again in a fresh process, so the result depends on chance or on "
        "uninitialised memory.";
  }
  if (found.cut_short) text += "\n\nShrinking ran out of time, so a smaller case may exist.";
  return text;
}

std::string explain_with_hints(const TestCase& test, const Outcome& failure,
                               const std::vector<Hint>& hints, double seconds) {
  std::string text = test.explain(failure, seconds);
  const std::string evidence = failure.verdict == Verdict::kWA ? evidence_of(hints, test) : "";
  if (!evidence.empty()) text = text.substr(0, text.find("\n\n")) + '\n' + evidence;
  return text + failure_footnotes(failure);
}

std::vector<const Test*> as_tests(const Calls& calls) {
  std::vector<const Test*> tests;
  tests.reserve(calls.size());
  for (const CasePtr& call : calls) tests.push_back(call.get());
  return tests;
}

}  // namespace wsjudge
