// Compares a solution with the problem's reference on generated cases, and shrinks the first
// failure.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/judging/attempt.h"
#include "judge/judging/shrink.h"

namespace wsjudge {

struct StressResult {
  Verdict verdict;
  std::string solution;
  std::uint64_t seed = 0;
  std::uint64_t tried = 0;
  double seconds = 0;   // Of the search alone.
  std::string message;  // The compile error, or why the counterexample fails.
  Calls calls;          // Each is confirmed. The last is the counterexample.
  bool by_sanitizer = false;
  std::vector<std::string> warnings;
  std::vector<Hint> hints;
};

// The cases depend on the stream alone; `seconds` only says where to stop. The result lacks the
// solution's name and the seed.
StressResult stress(Attempt& attempt, const CaseStream& cases, double seconds, Status& status);

}  // namespace wsjudge
