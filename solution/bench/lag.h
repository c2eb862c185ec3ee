// Looks for the input on which a solver is furthest behind pruned.hpp.
#pragma once

#include "solution/cases/random.h"
#include "solution/support/baselines.h"
#include "solution/support/puzzle.h"

namespace word_search::bench {

// A word along a random walk, on a board of 8x8 to 120x120 with two to four letters.
support::Puzzle any_walk(Random& random);

// The puzzle with the highest lag: the solver's time beyond its first 20 us, divided by that of
// pruned.hpp. Only the puzzles that pruned.hpp answers within 10 ms count.
support::Puzzle furthest_behind_pruned(support::Solver solver, const support::Workload& puzzles);

}  // namespace word_search::bench
