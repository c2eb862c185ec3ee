#include "solution/solver/reachability.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Reachability, KeepsEveryPath) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = round % 30 == 0 ? wide_puzzle(random) : tight_puzzle(random);
    Grid grid = grid_of(puzzle);
    reach_there_and_back(grid);
    ASSERT_EQ(size_of(grid.reached), grid.length);
    bool is_kept = true;
    for_each_path(grid, [&](const Cells& cells) {
      for (int i = 0; i < grid.length; ++i) {
        is_kept &= std::ranges::count(grid.reached[i], cells[i]) == 1;
      }
    });
    ASSERT_TRUE(is_kept) << to_line(puzzle);
  }
}

TEST(Reachability, NeverStepsStraightBack) {
  Grid grid = grid_of({{"abc"}, "aba"});
  reach_there_and_back(grid);
  EXPECT_TRUE(grid.cells_for(0).empty());
}

TEST(Reachability, ClaimsNothingWhenTheBudgetRunsOut) {
  Grid grid = grid_of(one_letter(5, 5));
  reach_there_and_back(grid, 700);
  EXPECT_TRUE(grid.reached.empty());
}

}  // namespace
}  // namespace word_search::support
