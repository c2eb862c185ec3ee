#include "solution/solver/loop_bound.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

int loop_bound_of(const Case& c) {
  LoopBound bound(grid_of(c));
  bound.fill();
  return bound.most(0, 0, 2);
}

TEST(LoopBound, IsNeverBelowARealPath) {
  Random random(1);
  int refuted = 0;
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = periodic_maze(random);
    if (loop_bound_of(puzzle) >= size_of(puzzle.word)) continue;
    ASSERT_FALSE(has_path(puzzle)) << to_line(puzzle);
    ++refuted;
  }
  EXPECT_GT(refuted, 300);
}

TEST(LoopBound, CountsOnePathAndAnyLoops) {
  EXPECT_EQ(loop_bound_of({parse_rows("aaaxaa/xxxxaa"), "aaa"}), 7);
  EXPECT_EQ(loop_bound_of({parse_rows("aaaxaa"), "aaa"}), 3);
}

}  // namespace
}  // namespace word_search::support
