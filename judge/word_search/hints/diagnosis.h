// Fits a model of the attempt to its answers: what it overlooks, what it allows, and what a dead
// end does to it.
#pragma once

#include <optional>
#include <vector>

#include "judge/word_search/hints/blind_spots.h"
#include "judge/word_search/hints/dead_ends.h"
#include "judge/word_search/hints/hints.h"
#include "judge/word_search/hints/walks.h"

namespace wsjudge {

struct Diagnosis {
  std::vector<BlindSpot> blind_spots;
  RuleViolations violations = 0;
  Cause dead_ends = Cause::kBlindSpot;
  // For kFirstOnly, what is left untried.
  bool drops_starts = false;
  bool drops_neighbours = false;

  // How many of the wrong answers seen are due to each of those.
  int due_to_blind_spots = 0;
  int due_to_violations = 0;
  int due_to_dead_ends = 0;
};

// Empty if any wrong answer, to a probe or seen, is left unexplained.
std::optional<Diagnosis> diagnose(const std::vector<Observation>& probed,
                                  const std::vector<Observation>& seen);

}  // namespace wsjudge
