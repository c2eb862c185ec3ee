// Judges one solution on case files: first those of the kit's suite, and then the user's own.
#pragma once

#include "judge/judging/result.h"
#include "judge/judging/solution.h"

namespace wsjudge {

struct RunRules {
  bool keep_going = false;  // However many cases fail, and however long they take.
  bool suite_stops_at_failure = true;
  bool explain_all = false;  // However many fail.
};

// The suite runs smallest case first, and its first failure is shrunk. That gives the verdict, or
// else the first other case that fails does, or else the suite's limit as a whole.
RunResult run_cases(Solution& solution, std::vector<TestCase> cases, const RunRules& rules);

}  // namespace wsjudge
