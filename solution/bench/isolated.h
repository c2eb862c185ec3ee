// Runs one solver on one puzzle in a child process, so that a hang or a crash can be reported.
#pragma once

#include <cstddef>

#include "solution/support/baselines.h"

namespace word_search::bench {

struct Outcome {
  enum End { kAnswered, kCapped, kCrashed } end = kCrashed;
  bool answer = false;
  double seconds = 0;
  std::size_t heap_bytes = 0;
};

// The solver gets an 8 MB stack and `cap` seconds.
Outcome run_isolated(support::Solver solver, support::Puzzle& puzzle, double cap);

}  // namespace word_search::bench
