// Mistakes that hide a real path only after a dead end. Which paths they hide depends on the order
// of the search, so they are told apart by how close a dead end must come to do harm.
#pragma once

#include <vector>

#include "judge/word_search/hints/blind_spots.h"
#include "judge/word_search/hints/walks.h"

namespace wsjudge {

// Each of the three in the middle can hide all that the one before it can.
enum class Cause {
  kBlindSpot,  // No further mistake is needed.
  kMemo,       // Another walk reaches a cell of the path at the same letter of the word.
  kNotFreed,   // Another walk reaches a cell of the path.
  kFirstOnly,  // There is another walk.
  kUnknown,
};

// The mildest cause for which a search, from one end of the word or the other, could miss every
// path of this probe.
Cause mildest_cause(const Case& c, const std::vector<BlindSpot>& spots, RuleViolations violations);

}  // namespace wsjudge
