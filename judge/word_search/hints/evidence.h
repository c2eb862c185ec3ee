// What the probes without dead ends show of an attempt. On those, the order of a search is no
// excuse.
#pragma once

#include <vector>

#include "judge/word_search/hints/blind_spots.h"
#include "judge/word_search/hints/probes.h"
#include "judge/word_search/hints/walks.h"

namespace wsjudge {

inline constexpr int kLeastEvidence = 2;  // One wrong answer fits too many mistakes by chance.

bool takes_a_legal_step(const Observations& probed);

// A few of `spots` that hide what the attempt missed and nothing that it found. A letter that it
// `skips` needs no step, so none can hide that.
std::vector<BlindSpot> fit_blind_spots(const std::vector<BlindSpot>& spots,
                                       const Observations& probed, RuleViolations skips);

// Those that it takes wherever they are offered. Reuse often is not, and is left out.
RuleViolations fit_violations(const Observations& probed, const std::vector<BlindSpot>& spots);

}  // namespace wsjudge
