// Times one program on one family, and says whether it has the family's idea.
#pragma once

#include <optional>

#include "judge/judging/result.h"
#include "judge/word_search/speed/families.h"

namespace wsjudge {

// A program that needs longer for a family is stopped.
inline constexpr double kFamilySeconds = 0.2;

// Times are sums over the family, of each input's best try.
struct Measurement {
  double cpu_seconds = 0;    // Of the calling thread, which a busy machine hardly changes.
  double wall_seconds = 0;   // For a solution that works in other threads.
  double fixed_seconds = 0;  // What it would take if every input were as easy as the easiest.
  bool stopped = false;      // Then all that is known is that it needs more than kFamilySeconds.
  std::optional<CaseResult> failure;  // A wrong answer or a crash.
};

Measurement measure(Runner runner, const SpeedFamily& family);

// `plain` is that of plain backtracking.
Timing timing_of(const SpeedFamily& family, const Measurement& measured, const Measurement& plain);

// The first of speed_families() that is not beaten, or null.
const SpeedFamily* first_unbeaten(const std::vector<Timing>& timings);

// An index into kSpeedLevels: the highest whose families, and all before them, are beaten.
std::size_t level_of(const std::vector<Timing>& timings);

}  // namespace wsjudge
