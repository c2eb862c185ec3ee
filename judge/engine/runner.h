// Runs a compiled solution on inputs, which are only bytes here.
//
// The process model is LeetCode's: one child takes the inputs one after another, so static state
// survives between them. A crash or a time-out ends that child and costs one input. An input's
// time is wall-clock time less the time the child waited for a core, so spinning and sleeping
// both count, and a busy machine does not.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "judge/compile/compile.h"
#include "judge/engine/outcome.h"

namespace wsjudge {

struct Test {
  std::string input;
  std::string expected;
};

// Gives test i. It is asked in rising order, somewhat ahead of the solution.
using TestSource = std::function<Test(std::size_t i)>;

// Hears the outcome of test i, and says whether to go on.
using Listener = std::function<bool(std::size_t i, Outcome& outcome)>;

class Runner {
 public:
  Runner(Program program, Limits limits) : program_(std::move(program)), limits_(limits) {}

  // Runs tests first..end-1 in one new process, until that dies or the listener has had enough.
  void run_process(std::size_t first, std::size_t end, const TestSource& tests,
                   const Listener& listener) const;

  // Runs the tests in one new process, and returns the outcome of the last that ran.
  Outcome run_fresh(const std::vector<Test>& tests) const;

  // Runs tests 0..count-1, in a new process after each death. Stops early, with fewer outcomes
  // than tests, once time-outs or crashes have cost too much.
  std::vector<Outcome> run_all(std::size_t count, const TestSource& tests,
                               const std::function<void(std::size_t done)>& progress) const;

  // Whether a test that failed after earlier calls passes in a process of its own.
  bool passes_alone(const Test& test, const Outcome& failure) const;

 private:
  Program program_;
  Limits limits_;
};

}  // namespace wsjudge
