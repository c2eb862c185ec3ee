// Compares a solution with a reference on generated cases, and shrinks the first failure.
#pragma once

#include "judge/judging/result.h"
#include "judge/judging/solution.h"

namespace wsjudge {

struct StressPlan {
  std::uint64_t seed = 0;  // Of the generator.
  double seconds = 0;      // It only says where to stop; the cases depend on the maker alone.
  std::string against;     // The good solution; empty if that is the kit's.
  CaseMaker maker;
  std::vector<TestCase> examples;  // The user's. Their inputs are tried first.
};

// The verdict is BAD if there were too few cases for a pass to mean anything.
StressResult stress(Solution& solution, const StressPlan& plan);

}  // namespace wsjudge
