#include "judge/word_search/speed/measure.h"

#include <algorithm>

#include "judge/function/runner.h"
#include "judge/process/stopwatch.h"

namespace wsjudge {
namespace {

// Tight code is up to ten times as fast as the kit's backtracking; an idea, hundreds of times.
constexpr double kGainOfAnIdea = 40;

// Each round has a fresh process, so that no answer is remembered.
constexpr int kMostRounds = 3;
constexpr double kSecondsForRounds = 0.1;

// Of one input, or of the warm-up.
struct BestTry {
  double cpu_seconds = kFamilySeconds;
  double wall_seconds = kFamilySeconds;
};

// Returns the time spent.
double run_round(const Runner& runner, TestCases calls, std::vector<BestTry>& best,
                 Measurement& measured) {
  double spent = 0;
  runner.run_process(calls, [&](std::size_t i, Outcome& outcome) {
    if (outcome.failed() && outcome.verdict != Verdict::kTLE) {
      measured.failure = {calls[i], std::move(outcome)};
      return false;
    }
    best[i].cpu_seconds = std::min(best[i].cpu_seconds, outcome.usage.cpu_seconds);
    best[i].wall_seconds = std::min(best[i].wall_seconds, outcome.seconds);
    spent += outcome.busy_seconds();
    measured.stopped = outcome.failed() || spent > kFamilySeconds;
    return !measured.stopped;
  });
  return spent;
}

}  // namespace

Measurement measure(Runner runner, const SpeedFamily& family) {
  runner.limits.seconds = kFamilySeconds;
  runner.locates_crashes = false;
  // The first call pays for loading the code, and is not counted.
  std::vector<TestCase> calls = family.cases;
  calls.insert(calls.begin(), make_case({{"AB"}, "BA"}, true));

  Measurement measured;
  std::vector<BestTry> best(calls.size());
  double spent = 0;
  for (int round = 0; round < kMostRounds && spent < kSecondsForRounds; ++round) {
    spent += run_round(runner, calls, best, measured);
    if (measured.failure || measured.stopped) return measured;
  }
  best.erase(best.begin());
  for (const BestTry& one : best) {
    measured.cpu_seconds += one.cpu_seconds;
    measured.wall_seconds += one.wall_seconds;
  }
  const BestTry easiest = std::ranges::min(best, {}, &BestTry::cpu_seconds);
  measured.fixed_seconds = easiest.cpu_seconds * static_cast<double>(best.size());
  return measured;
}

Timing timing_of(const SpeedFamily& family, const Measurement& measured, const Measurement& plain) {
  if (measured.failure) return {family.name, measured.failure->outcome.verdict};
  if (measured.stopped) return {family.name, Verdict::kTLE, kFamilySeconds};
  const double plain_seconds = plain.stopped ? kFamilySeconds : plain.cpu_seconds;
  // What every call costs, such as clearing a large table, says nothing of the search.
  const double allowed = plain_seconds / kGainOfAnIdea + measured.fixed_seconds;
  const bool works_elsewhere = measured.cpu_seconds <= allowed && measured.wall_seconds > allowed;
  const double seconds = works_elsewhere ? measured.wall_seconds : measured.cpu_seconds;
  return {family.name, Verdict::kAC, seconds, seconds <= allowed};
}

const SpeedFamily* first_unbeaten(const std::vector<Timing>& timings) {
  const auto unbeaten = std::ranges::find(timings, false, &Timing::beaten);
  return unbeaten == timings.end() ? nullptr : &speed_families().at(unbeaten - timings.begin());
}

std::size_t level_of(const std::vector<Timing>& timings) {
  const SpeedFamily* const unbeaten = first_unbeaten(timings);
  return (unbeaten != nullptr ? unbeaten->level : kSpeedLevels.size()) - 1;
}

}  // namespace wsjudge
