// Whether an attempt is right, as far as two seconds can tell. The families alone would miss most
// mistakes.
#pragma once

#include <vector>

#include "judge/judging/attempt.h"
#include "judge/judging/found_cases.h"
#include "judge/judging/speed.h"
#include "judge/word_search/case.h"

namespace wsjudge {

class QuickCheck {
 public:
  // Takes the cases that are within LeetCode's limits.
  explicit QuickCheck(std::vector<FoundCase> suite);

  // Fills in all but the fields for AC only. Being slow on a hard case is no failure here: it
  // only ends the check.
  SpeedResult run(const Attempt& attempt, Status& status) const;

 private:
  struct RatedCase {
    FoundCase found;
    int steps;  // As most_steps() gives them.
  };
  std::vector<RatedCase> cases_;  // The easy ones in their own order, then the rest by steps.
};

// The most steps that backtracking can take, in any order and from either end, up to `enough`.
int most_steps(Case c, int enough);

// What to say of a call that failed.
std::string explain_call(const TestCase& test, const Outcome& failure,
                         const std::vector<Hint>& hints);

}  // namespace wsjudge
