#include "judge/word_search/stress.h"

#include <algorithm>

#include "judge/base/clock.h"
#include "judge/word_search/generate.h"
#include "judge/word_search/harness.h"
#include "judge/word_search/reference.h"

namespace wsjudge {
namespace {

// Each batch gets a process of its own, which bounds the earlier calls that a failure can need.
constexpr std::size_t kFirstBatch = 64;
constexpr std::size_t kLargestBatch = 16384;
constexpr double kShrinkSeconds = 5;

Test checked_test(const Case& c) { return test_for(c, reference_answer(c)); }

// The outcome of the last call in a fresh process, if it gets that far and has this verdict.
std::optional<Outcome> replay(const Runner& runner, const Calls& calls, Verdict verdict) {
  std::vector<Test> tests(calls.size());
  std::transform(calls.begin(), calls.end(), tests.begin(), checked_test);
  Outcome outcome = runner.run_fresh(tests);
  if (outcome.verdict != verdict || outcome.earlier_calls + 1 != calls.size()) return std::nullopt;
  return outcome;
}

void confirm_and_shrink(const Program& program, Limits limits, Counterexample& found) {
  const Verdict verdict = found.outcome.verdict;
  const Calls alone = {found.calls.back()};
  // Each step towards a smaller time-out would cost the whole time limit.
  if (verdict == Verdict::kTLE || found.outcome.at_start_up) {
    if (!Runner(program, limits).passes_alone(checked_test(alone[0]), found.outcome)) {
      found.calls = alone;
      return;
    }
  } else {
    // Nor may a step that makes the solution hang.
    limits.seconds = std::min(limits.seconds, 0.2 + 4 * found.outcome.seconds);
  }
  const Runner runner(program, limits);
  struct OutOfTime {};
  const double deadline = now() + kShrinkSeconds;
  const auto fails = [&](const Calls& calls) {
    if (now() > deadline) throw OutOfTime();
    std::optional<Outcome> outcome = replay(runner, calls, verdict);
    if (outcome) found = {calls, std::move(*outcome)};
    return outcome.has_value();
  };
  try {
    if (fails(alone) || fails(found.calls)) {
      shrink(found.calls, fails);
    } else {
      found = {alone, found.outcome, false};
    }
  } catch (const OutOfTime&) {
    found.cut_short = true;
  }
}

}  // namespace

Stressed stress(const Program& program, const Limits& limits, std::uint64_t seed, double seconds,
                const std::function<void(const Stressed&)>& progress) {
  const Runner runner(program, limits);
  const double start = now();
  StressCases cases(seed);
  Stressed result;
  for (std::size_t size = kFirstBatch; !result.found && result.seconds < seconds;
       size = std::min(2 * size, kLargestBatch)) {
    Calls batch(size);
    std::generate(batch.begin(), batch.end(), [&] { return cases.next(); });
    const auto tests = [&](std::size_t i) { return checked_test(batch[i]); };
    runner.run_process(0, size, tests, [&](std::size_t i, Outcome& outcome) {
      ++result.tried;
      result.seconds = now() - start;
      // A small leak adds up over more calls than any online judge makes.
      const bool leak = outcome.verdict == Verdict::kMLE && i >= kFirstBatch &&
                        runner.passes_alone(tests(i), outcome);
      if (outcome.failed() && !leak) {
        result.found = {Calls(batch.begin(), batch.begin() + i + 1), std::move(outcome)};
      }
      progress(result);
      return !result.found && result.seconds < seconds;
    });
  }
  if (result.found) confirm_and_shrink(program, limits, *result.found);
  return result;
}

}  // namespace wsjudge
