#include "solution/solver/components.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

bool is_refuted(const Case& c) {
  Grid grid = grid_of(c);
  const bool is_any_left = empty_poor_components(grid);
  EXPECT_EQ(is_any_left, std::ranges::count(grid.letters, kEmpty) < grid.size);
  return !is_any_left;
}

TEST(Components, KeepEveryPath) {
  Random random(1);
  for (int round = 0; round < 6000; ++round) {
    const Puzzle puzzle = round % 2 == 0 ? tight_puzzle(random) : periodic_maze(random);
    Grid kept = grid_of(puzzle);
    empty_poor_components(kept);
    bool is_kept = true;
    for_each_path(grid_of(puzzle), [&](const Cells& cells) {
      for (const int cell : cells) is_kept &= kept.letters[cell] != kEmpty;
    });
    ASSERT_TRUE(is_kept) << to_line(puzzle);
  }
}

TEST(Components, AllowTheLongestPathOfAMazeAndOftenNoMore) {
  Random random(2);
  int tight = 0;
  for (int round = 0; round < 1000; ++round) {
    Case c{random_board(random, 5, 6, 3), "a"};
    for (std::string& row : c.board) std::ranges::replace(row, 'c', 'a');
    for (; has_path(c); c.word += 'a') ASSERT_FALSE(is_refuted(c)) << to_line({c});
    tight += is_refuted(c);
  }
  EXPECT_GT(tight, 700);
}

TEST(Components, KnowThatAPathEndsInTwoAtMost) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const Puzzle puzzle = three_rooms(random, random.between(8, 40), round % 2 == 0);
    EXPECT_TRUE(is_refuted(viewed(puzzle, round % kViews))) << to_line(puzzle);
  }
}

TEST(Components, CountTheirOwnLetters) {
  EXPECT_TRUE(is_refuted({parse_rows("baa/aaa/xxx/aaa/aab"), "baaab"}));
}

}  // namespace
}  // namespace word_search::support
