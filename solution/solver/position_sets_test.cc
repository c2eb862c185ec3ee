#include "solution/solver/position_sets.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(PositionSets, KeepEveryPath) {
  EXPECT_GT(expect_every_path_kept(&SmallSets::spread, tight_puzzle, 3000), 300);
}

TEST(PositionSets, WantTwoNeighboursInMidWord) {
  const Grid grid = grid_of({parse_rows("cba/aaa"), "aca"});
  for (const int colour : {0, 1}) EXPECT_FALSE(SmallSets(grid, colour).spread());
}

TEST(PositionSets, TakeBackAllThatFollowedAMark) {
  const Grid grid = grid_of(one_letter(3, 4));
  SmallSets sets(grid, 0);
  ASSERT_TRUE(sets.spread());
  sets.mark();
  ASSERT_TRUE(sets.keep(5, only<CellSet<2>>(sets.cells(5).first())) && sets.spread());
  EXPECT_LT(sets.size(11), 6);
  sets.take_back();
  for (int i = 0; i < grid.length; ++i) EXPECT_EQ(sets.size(i), 6) << i;
}

}  // namespace
}  // namespace word_search::support
