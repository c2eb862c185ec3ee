#include "judge/judging/stress.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "judge/base/clock.h"
#include "judge/base/text.h"

namespace wsjudge {
namespace {

// Each batch gets a process of its own, which bounds the earlier calls that a failure can need.
constexpr std::size_t kFirstBatch = 64;
constexpr std::size_t kLargestBatch = 16384;
constexpr std::uint64_t kFewestCases = 20;  // For a pass, where the reference refused most inputs.
constexpr double kMakingSeconds = 0.25;
constexpr double kLargeInputSeconds = 10;        // No further one is begun after this.
constexpr double kShareBeforeLargeInputs = 0.3;  // Of the time.

// The calls of one process, as far as they went.
struct Batch {
  Calls calls;
  std::vector<Outcome> outcomes;

  bool failed() const { return !outcomes.empty() && outcomes.back().failed(); }
};

// The attempt's failure stands even where the reference is too slow to answer.
Batch try_large_inputs(Attempt& attempt, const CaseMaker& maker, Status& status,
                       StressResult& result) {
  const double deadline = now() + kLargeInputSeconds;
  while (const std::optional<LargeInput> large = maker.generator->next_large()) {
    if (now() > deadline) continue;  // They are used up all the same.
    status.show("trying an input of the largest size");
    const std::optional<Value> answer = maker.reference->answer_large(large->inputs);
    if (!answer) {
      ++result.rejected;
      continue;
    }
    Batch batch = {{std::make_shared<const TestCase>(
        maker.problem, BoundCase{large->inputs, *answer}, maker.leeway)}};
    attempt.run_process(as_tests(batch.calls), [&](std::size_t, Outcome& outcome) {
      batch.outcomes.push_back(std::move(outcome));
      return false;
    });
    ++result.tried;
    if (!batch.failed()) continue;
    result.large_input = large->description;
    return batch;
  }
  return {};
}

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
  bool is_exhausted = false;  // The generator has no new input left.
  const auto make_a_case = [&] {
    std::optional<Values> inputs = maker.generator->next();
    is_exhausted = !inputs;
    if (inputs) add_case(std::move(*inputs));
  };
  for (const CasePtr& example : maker.examples) add_case(example->inputs());

  std::set<std::string> different;
  Batch batch;
  std::size_t size = kFirstBatch;
  while (!batch.failed() && result.seconds < seconds) {
    // A slow generator or reference must not hold back the cases that are ready.
    const double stop_making = std::min(now() + kMakingSeconds, start + seconds);
    while (unrun.size() < size && !is_exhausted) {
      make_a_case();
      if (now() > stop_making) break;
    }
    result.seconds = now() - start;
    if (unrun.empty() && is_exhausted) break;
    if (result.seconds > kShareBeforeLargeInputs * seconds) {
      if (Batch large = try_large_inputs(attempt, maker, status, result); large.failed())
        return large;
    }
    size = std::min(2 * size, kLargestBatch);

    batch = {.calls = std::exchange(unrun, {})};
    attempt.run_process(as_tests(batch.calls), [&](std::size_t i, Outcome& outcome) {
      // A small leak adds up over more calls than any online judge makes.
      const bool leak = outcome.verdict == Verdict::kMLE && i >= kFirstBatch &&
                        attempt.runner().passes_alone(*batch.calls[i], outcome);
      if (leak) return false;  // The next process begins with this case.
      batch.outcomes.push_back(std::move(outcome));
      ++result.tried;
      if (different.size() < maker.fewest_inputs) different.insert(batch.calls[i]->input());
      status.update(progress);
      result.seconds = now() - start;
      return !batch.failed() && result.seconds < seconds;
    });
    unrun.insert(unrun.begin(), batch.calls.begin() + batch.outcomes.size(), batch.calls.end());
    batch.calls.resize(batch.outcomes.size());
  }
  if (batch.failed()) return batch;
  // However slow the small inputs were, the large ones have their turn.
  if (Batch large = try_large_inputs(attempt, maker, status, result); large.failed()) return large;
  const bool has_made_all = maker.generator->coverage().value_or(Coverage()).has_made_all;
  const bool lost_most = result.tried < kFewestCases && result.tried <= result.rejected;
  if (lost_most || (different.size() < maker.fewest_inputs && !has_made_all))
    result.verdict = Verdict::kBAD;
  return batch;
}

}  // namespace

bool StressResult::can_be_pasted() const {
  constexpr std::size_t kMostBytes = 400;
  return has_known_answer() &&
         (large_input.empty() ||
          counterexample->failing_case().written().input.size() <= kMostBytes);
}

StressResult stress(Attempt& attempt, const CaseMaker& maker, double seconds, Status& status) {
  StressResult result = {.verdict = Verdict::kAC};
  const Batch batch = search_for_failure(attempt, maker, seconds, status, result);
  result.coverage = maker.generator->coverage();
  std::vector<Call> calls;
  calls.reserve(batch.calls.size() + 1);
  for (std::size_t i = 0; i < batch.calls.size(); ++i) {
    calls.push_back({batch.calls[i].get(), &batch.outcomes[i]});
  }
  if (!batch.failed()) {
    result.hints = attempt.hints(calls);
    result.warnings = attempt.warnings(true);
    if (maker.leeway.order_is_the_statements) result.warnings.emplace_back(kAnyOrderNote);
    return result;
  }

  status.show("shrinking a counterexample");
  const Outcome& failure = batch.outcomes.back();
  const Counterexample found =
      result.large_input.empty()
          ? shrink_failure(attempt.runner_for(failure), maker, batch.calls, failure)
          : Counterexample{batch.calls, failure};
  calls.push_back({found.calls.back().get(), &found.outcome});

  result.verdict = found.outcome.verdict;
  result.hints = attempt.hints(calls);
  result.message = explain_counterexample(found, result.hints);
  result.counterexample = found;
  result.warnings = attempt.warnings(false);
  return result;
}

}  // namespace wsjudge
