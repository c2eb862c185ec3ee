// The kit's four solutions, as what an attempt's time is held against.
#pragma once

#include "judge/judging/solution.h"
#include "judge/word_search/speed/measure.h"

namespace wsjudge {

// The time of backtracking.hpp for all the cases. Nothing if it fails one, or needs more than
// `most_seconds`.
std::optional<double> time_plain_backtracking(TestCases cases, BuildStyle style,
                                              double most_seconds);

// The kit's solutions are compiled and timed once, and only when an attempt needs them.
class Ladder {
 public:
  // Adds the times and the level to the result of a solution that has passed the suite. Throws
  // std::runtime_error if the kit's backtracking.hpp is not what it was.
  void place(Solution& solution, RunResult& result);

 private:
  Rung rung_of(const std::vector<Measurement>& measured) const;
  void time_rungs();

  std::vector<Measurement> plain_;  // One for each family.
  std::vector<Rung> rungs_;
};

}  // namespace wsjudge
