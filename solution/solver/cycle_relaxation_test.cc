#include "solution/solver/cycle_relaxation.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

int bound_of(const Case& c) {
  const Grid grid = grid_of(c);
  CycleRelaxation bound(grid, links_of(grid));
  bound.fill();
  return bound.most(0, 0, 2);
}

TEST(CycleRelaxation, IsNeverBelowARealPath) {
  Random random(1);
  int refuted = 0;
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = periodic_maze(random);
    if (bound_of(puzzle) >= size_of(puzzle.word)) continue;
    ASSERT_FALSE(has_path(puzzle)) << to_line(puzzle);
    ++refuted;
  }
  EXPECT_GT(refuted, 300);
}

TEST(CycleRelaxation, CountsOnePathAndAnyCycles) {
  EXPECT_EQ(bound_of({parse_rows("aaaxaa/xxxxaa"), "aaa"}), 7);
  EXPECT_EQ(bound_of({parse_rows("aaaxaa"), "aaa"}), 3);
}

}  // namespace
}  // namespace word_search::support
