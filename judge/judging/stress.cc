#include "judge/judging/stress.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "judge/base/clock.h"
#include "judge/base/text.h"

namespace wsjudge {
namespace {

// Each batch gets a process of its own, which bounds the earlier calls that a failure can need.
constexpr std::size_t kFirstBatch = 64;
constexpr std::size_t kLargestBatch = 16384;
constexpr std::uint64_t kFewestCases = 20;  // For a pass, where the reference refused most inputs.
constexpr double kMakingSeconds = 0.25;
constexpr double kShrinkSeconds = 5;
constexpr std::size_t kEarlierCallsShown = 3;

struct Counterexample {
  Calls calls;
  Outcome outcome;         // Of the last call.
  bool repeats = true;     // Whether it failed again in a fresh process.
  bool cut_short = false;  // Whether shrinking ran out of time.
};

std::vector<const Test*> as_tests(const Calls& calls) {
  std::vector<const Test*> tests;
  tests.reserve(calls.size());
  for (const CasePtr& call : calls) tests.push_back(call.get());
  return tests;
}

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
  if (verdict == Verdict::kTLE || found.outcome.at_start_up) {
    if (!runner.passes_alone(*alone[0], found.outcome)) {
      found.calls = alone;
      return;
    }
  } else {
    // Nor may a step that makes the solution hang.
    stepper.limits.seconds =
        std::min(runner.limits.seconds, kStepSeconds + kStepSlowdown * found.outcome.seconds);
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
    shrink(found.calls, maker, fails);
  } catch (const OutOfTime&) {
    found.cut_short = true;
  }
  if (verdict != Verdict::kRE) return;
  if (std::optional<Outcome> located = replay(runner, found.calls, verdict))
    found.outcome = *located;
}

std::string explain_counterexample(const Counterexample& found, const std::vector<Hint>& hints) {
  const TestCase& last = *found.calls.back();
  std::string text = last.explain(found.outcome, 0);
  if (const std::size_t earlier = found.calls.size() - 1; earlier > 0) {
    text +=
        fmt::format("\n\nIt passes alone and fails after {}, so state is kept between calls.\n{}",
                    count_of(earlier, "earlier call"), kKeptStateAdvice);
    for (std::size_t i = 0; i < earlier && earlier <= kEarlierCallsShown; ++i) {
      text += "\n\nEarlier call: " + found.calls[i]->picture();
    }
  }
  if (!found.repeats) {
    text +=
        "\n\nIt did not fail again in a fresh process, so the result depends on chance or on "
        "uninitialised memory.";
  }
  if (found.cut_short) text += "\n\nShrinking ran out of time, so a smaller case may exist.";
  return text + failure_footnotes(last, found.outcome, hints);
}

// The calls of one process, as far as they went.
struct Batch {
  Calls calls;
  std::vector<Outcome> outcomes;

  bool failed() const { return !outcomes.empty() && outcomes.back().failed(); }
};

// Returns the last batch, which ends at the first failure if there is one.
Batch search_for_failure(Attempt& attempt, const CaseMaker& maker, double seconds, Status& status,
                         StressResult& result) {
  const double start = now();
  const auto progress = [&] {
    return fmt::format("{:.0f} s: {} tried", now() - start, count_of(result.tried, "case"));
  };
  Calls unrun;  // In the order of the generator, so that no case is lost.
  const auto add_case = [&](Values inputs) {
    if (CasePtr test = maker.make(std::move(inputs))) {
      unrun.push_back(std::move(test));
    } else {
      ++result.rejected;
    }
    status.update(progress);
  };
  const auto make_a_case = [&] {
    std::optional<Values> inputs = maker.generator->next();
    result.exhausted = !inputs;
    if (inputs) add_case(std::move(*inputs));
  };
  for (const CasePtr& example : maker.examples) add_case(example->inputs());

  Batch batch;
  std::size_t size = kFirstBatch;
  while (!batch.failed() && result.seconds < seconds) {
    // A slow generator or reference must not hold back the cases that are ready.
    const double stop_making = std::min(now() + kMakingSeconds, start + seconds);
    while (unrun.size() < size && !result.exhausted) {
      make_a_case();
      if (now() > stop_making) break;
    }
    result.seconds = now() - start;
    if (unrun.empty() && result.exhausted) break;
    size = std::min(2 * size, kLargestBatch);

    batch = {.calls = std::exchange(unrun, {})};
    attempt.run_process(as_tests(batch.calls), [&](std::size_t i, Outcome& outcome) {
      // A small leak adds up over more calls than any online judge makes.
      const bool leak = outcome.verdict == Verdict::kMLE && i >= kFirstBatch &&
                        attempt.runner().passes_alone(*batch.calls[i], outcome);
      if (leak) return false;  // The next process begins with this case.
      batch.outcomes.push_back(std::move(outcome));
      ++result.tried;
      status.update(progress);
      result.seconds = now() - start;
      return !batch.failed() && result.seconds < seconds;
    });
    unrun.insert(unrun.begin(), batch.calls.begin() + batch.outcomes.size(), batch.calls.end());
    batch.calls.resize(batch.outcomes.size());
  }
  return batch;
}

}  // namespace

StressResult stress(Attempt& attempt, const CaseMaker& maker, double seconds, Status& status) {
  StressResult result = {.verdict = Verdict::kAC};
  const Batch batch = search_for_failure(attempt, maker, seconds, status, result);
  std::vector<Call> calls;
  calls.reserve(batch.calls.size() + 1);
  for (std::size_t i = 0; i < batch.calls.size(); ++i) {
    calls.push_back({batch.calls[i].get(), &batch.outcomes[i]});
  }
  if (!batch.failed()) {
    const bool too_few = result.tried < kFewestCases && result.tried <= result.rejected;
    if (too_few) result.verdict = Verdict::kBAD;
    result.hints = attempt.hints(calls);
    result.warnings = attempt.warnings(true);
    if (maker.leeway.order_is_the_statements) result.warnings.emplace_back(kAnyOrderNote);
    return result;
  }

  status.show("shrinking a counterexample");
  Counterexample found = {batch.calls, batch.outcomes.back()};
  maker.reference->confirm(*found.calls.back());
  repeat_and_shrink(attempt.runner(), maker, found);
  for (const CasePtr& call : found.calls) maker.reference->confirm(*call);
  calls.push_back({found.calls.back().get(), &found.outcome});

  result.verdict = found.outcome.verdict;
  result.hints = attempt.hints(calls);
  result.message = explain_counterexample(found, result.hints);
  result.calls = found.calls;
  result.by_sanitizer = found.outcome.by_sanitizer;
  result.warnings = attempt.warnings(false);
  return result;
}

}  // namespace wsjudge
