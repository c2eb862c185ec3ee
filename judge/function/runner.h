// Runs one build of a solution on cases, and judges its answers.
#pragma once

#include "judge/engine/solution_process.h"
#include "judge/function/problem.h"

namespace wsjudge {

// Hears the outcome of case i, and says whether to go on.
using Listener = std::function<bool(std::size_t i, Outcome& outcome)>;

struct Runner : ProcessSetup {
  const Problem* problem;

  // Turns an AC into a WA unless the answer is right, or the case has none.
  void judge(const TestCase& test, Outcome& outcome) const;

  // Runs the cases in one new process, until that dies or the listener has had enough.
  void run_process(TestCases tests, const Listener& listener) const;

  // Likewise, and returns the outcome of the last that ran. There must be a case.
  Outcome run_fresh(TestCases tests) const;

  // Whether a case that failed after earlier calls passes in a new process of the same build.
  bool passes_alone(const TestCase& test, const Outcome& failure) const;
};

}  // namespace wsjudge
