#include "solution/solver/opening.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

Answer by_opening(Grid& grid, bool is_mixed) {
  PlainSearch plain(grid, false, PlainSearch::kDownUpRightLeft);
  return Opening(grid, plain).run(is_mixed);
}

TEST(Opening, SettlesWideBoardsWithReachability) {
  const Search search = [](const Puzzle& puzzle, Path& path) {
    Grid grid = grid_of(puzzle);
    const Answer answer = by_opening(grid, true);
    if (answer == kYes) path = grid.path_on_board();
    return answer;
  };
  expect_agreement(search, wide_puzzle, 100);
}

// Backtracking from the front tries every way to lay the a's before it meets the c.
TEST(Opening, StartsAgainFromTheLetterAtWhichItGotStuck) {
  Random random(1);
  Grid grid = grid_of(corner(random, 50));
  EXPECT_EQ(by_opening(grid, false), kNo);
}

TEST(Opening, LeavesAHardInputOpen) {
  Grid grid = grid_of(rooms(20));
  EXPECT_EQ(by_opening(grid, false), kUnknown);
}

}  // namespace
}  // namespace word_search::support
