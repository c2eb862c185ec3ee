// A failure that has been repeated in a fresh process, and made as small as it will go.
#pragma once

#include <string>
#include <vector>

#include "judge/judging/shrink.h"

namespace wsjudge {

struct Counterexample {
  Calls calls;             // The last fails. Any others must come before it.
  Outcome outcome;         // Of the last call.
  bool repeats = true;     // Whether it failed again in a fresh process.
  bool cut_short = false;  // Whether shrinking ran out of time.

  const TestCase& failing_case() const { return *calls.back(); }
};

// `calls` are those of one process, up to the one that ended in `failure`. The verdict stays the
// same, and the reference confirms each answer. A time-out only loses its earlier calls.
Counterexample shrink_failure(const Runner& runner, const CaseMaker& maker, const Calls& calls,
                              const Outcome& failure);

std::string explain_counterexample(const Counterexample& found, const std::vector<Hint>& hints);

// The problem's explanation, and what the solution printed. Where a hint has evidence on this case,
// that replaces the problem's picture, which is all that follows the first blank line.
std::string explain_with_hints(const TestCase& test, const Outcome& failure,
                               const std::vector<Hint>& hints, double seconds);

std::vector<const Test*> as_tests(const Calls& calls);

}  // namespace wsjudge
