// Runs a compiled solution on inputs, which are only bytes here.
//
// The process model is LeetCode's: one child takes the inputs one after another, so static state
// survives between them. A crash or a time-out ends that child and costs one input. An input's
// time is wall-clock time less the time the child waited for a core, so spinning and sleeping
// both count, and a busy machine does not.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "judge/compile/compile.h"
#include "judge/engine/outcome.h"

namespace wsjudge {

class Test {
 public:
  virtual ~Test() = default;

  // The bytes for the driver's answer_input(). They are asked for just ahead of the solution.
  virtual std::string input() const = 0;
  virtual bool accepts(std::string_view answer) const = 0;

  // Turns an AC into a WA unless the answer is accepted.
  void judge(Outcome& outcome) const;
};
using Tests = std::span<const Test* const>;

// Hears the outcome of test i, and says whether to go on.
using Listener = std::function<bool(std::size_t i, Outcome& outcome)>;

struct Runner {
  const Program* program;
  Limits limits;
  bool locates_crashes = true;    // Finding the line takes longer than starting a process.
  std::uint64_t traced_call = 0;  // If it is not 0, a traced build records that call alone.

  // Runs the tests in one new process, until that dies or the listener has had enough.
  void run_process(Tests tests, const Listener& listener) const;

  // Likewise, and returns the outcome of the last that ran. There must be a test.
  Outcome run_fresh(Tests tests) const;

  // Whether a test that failed after earlier calls passes in a new process of the same build.
  bool passes_alone(const Test& test, const Outcome& failure) const;
};

}  // namespace wsjudge
