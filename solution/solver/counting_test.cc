#include "solution/solver/counting.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Counting, KeepsEveryPath) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = tight_puzzle(random);
    Grid counted = grid_of(puzzle);
    drop_poor_regions(counted);
    bool is_kept = !has_path(puzzle) || has_enough_letters(to_grid(puzzle), puzzle.word);
    for_each_path(grid_of(puzzle), [&](const std::vector<int>& cells) {
      for (int i = 0; i < counted.length; ++i) is_kept &= counted.fits(cells[i], i);
    });
    ASSERT_TRUE(is_kept) << to_line(puzzle);
  }
}

TEST(Counting, SeesTheWrongColour) {
  EXPECT_FALSE(has_enough_letters(to_grid({parse_rows("aba/aaa/aaa")}), "baaaaaaaa"));
}

TEST(Counting, EmptiesRegionsThatAreTooSmall) {
  Grid grid = grid_of(rooms(6));
  drop_poor_regions(grid);
  EXPECT_EQ(std::ranges::count(grid.letters, kEmpty), grid.size);
}

}  // namespace
}  // namespace word_search::support
