// Runs one solver on one case in a child process, so that a hang or a crash can be reported.
#pragma once

#include <cstddef>

#include "solution/cases/case.h"
#include "solution/support/baselines.h"

namespace word_search::bench {

struct Outcome {
  enum End { kAnswered, kCapped, kCrashed } end = kCrashed;
  bool answer = false;
  double seconds = 0;
  std::size_t heap_bytes = 0;
};

// What this thread has used so far.
double cpu_seconds();

// The solver gets an 8 MB stack and `cap` seconds of CPU time.
Outcome run_isolated(support::Solver solver, const Case& c, double cap);

}  // namespace word_search::bench
