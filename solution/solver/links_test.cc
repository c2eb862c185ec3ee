#include "solution/solver/links.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Links, AllowThoseOfEveryPath) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = round % 2 == 0 ? tight_puzzle(random) : periodic_maze(random);
    const Grid grid = grid_of(puzzle);
    if (grid.length < 2) continue;
    const std::vector<LinkPatterns> links = links_of(grid);
    bool is_allowed = true;
    for_each_path(grid, [&](const Cells& cells) {
      for (int i = 0; i < grid.length; ++i) {
        int sides = 0;
        for (int direction = 0; direction < 4; ++direction) {
          const int next = grid.around(cells[i])[direction];
          const bool is_before = i > 0 && next == cells[i - 1];
          const bool is_after = i + 1 < grid.length && next == cells[i + 1];
          if (is_before || is_after) sides |= 1 << direction;
        }
        is_allowed &= (links[cells[i]] >> sides & 1) != 0;
      }
    });
    ASSERT_TRUE(is_allowed) << to_line(puzzle);
  }
}

TEST(Links, MakeAMazeOnlyIfTwoLettersDecideTheNext) {
  for (const char* word : {"aaaa", "ababa", "aabaab", "abcabc", "aabbaabb"}) {
    EXPECT_TRUE(is_maze(grid_of({{"a"}, word}))) << word;
  }
  for (const char* word : {"baaa", "aaab", "aaabaaab", "ababb"}) {
    EXPECT_FALSE(is_maze(grid_of({{"a"}, word}))) << word;
  }
}

}  // namespace
}  // namespace word_search::support
