#include "solution/solver/rooms.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

bool is_refuted_by_rooms(const Case& c) {
  Grid grid = grid_of(c);
  Rooms(grid).empty_poor_regions();
  return std::ranges::count(grid.letters, kEmpty) == grid.size;
}

TEST(Rooms, KeepEveryPath) {
  Random random(1);
  for (int round = 0; round < 6000; ++round) {
    const Puzzle puzzle = round % 2 == 0 ? tight_puzzle(random) : periodic_maze(random);
    Grid kept = grid_of(puzzle);
    Rooms(kept).empty_poor_regions();
    bool is_kept = true;
    for_each_path(grid_of(puzzle), [&](const Cells& cells) {
      for (const int cell : cells) is_kept &= kept.letters[cell] != kEmpty;
    });
    ASSERT_TRUE(is_kept) << to_line(puzzle);
  }
}

TEST(Rooms, AllowTheLongestPathOfAMazeAndOftenNoMore) {
  Random random(2);
  int tight = 0;
  for (int round = 0; round < 1000; ++round) {
    Case c{random_board(random, 5, 6, 3), "a"};
    for (std::string& row : c.board) std::ranges::replace(row, 'c', 'a');
    for (; has_path(c); c.word += 'a') ASSERT_FALSE(is_refuted_by_rooms(c)) << to_line({c});
    tight += is_refuted_by_rooms(c);
  }
  EXPECT_GT(tight, 700);
}

TEST(Rooms, KnowThatAPathEndsInTwoAtMost) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const Puzzle puzzle = three_rooms(random, random.between(8, 40), round % 2 == 0);
    EXPECT_TRUE(is_refuted_by_rooms(viewed(puzzle, round % kViews))) << to_line(puzzle);
  }
}

TEST(Rooms, CountTheLettersOfEachRegion) {
  EXPECT_TRUE(is_refuted_by_rooms({parse_rows("baa/aaa/xxx/aaa/aab"), "baaab"}));
}

}  // namespace
}  // namespace word_search::support
