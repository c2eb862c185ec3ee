// Fits a model of the attempt to its answers to the probes: what it overlooks, what it allows, and
// what a dead end does to it.
#pragma once

#include <optional>
#include <vector>

#include "judge/word_search/hints/blind_spots.h"
#include "judge/word_search/hints/dead_ends.h"
#include "judge/word_search/hints/probes.h"
#include "judge/word_search/hints/walks.h"

namespace wsjudge {

struct Diagnosis {
  std::vector<BlindSpot> blind_spots;
  RuleViolations violations = 0;
  Cause dead_ends = Cause::kBlindSpot;
  // For kFirstOnly, where the dead end may begin.
  bool drops_starts = false;
  bool drops_neighbours = false;
};

// Empty if any wrong answer is left unexplained.
std::optional<Diagnosis> diagnose(const Observations& probed);

}  // namespace wsjudge
