#include "solution/solver/two_matching.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

// The most links among the a's and the heads H, by trying every choice.
int most_links_by_trial(const Grid& grid) {
  std::vector<int> spare(grid.size);
  for (int cell = 0; cell < grid.size; ++cell) {
    spare[cell] = grid.letters[cell] == 'a' ? 2 : grid.letters[cell] == 'H';
  }
  const std::function<int(int)> most_from = [&](int link) {
    const int from = link / 2;
    const int to = from + (link % 2 == 0 ? 1 : grid.stride);
    if (to >= grid.size) return 0;
    const int without = most_from(link + 1);
    const bool joins_heads = grid.letters[from] == 'H' && grid.letters[to] == 'H';
    if (spare[from] == 0 || spare[to] == 0 || joins_heads) return without;
    --spare[from];
    --spare[to];
    const int with = 1 + most_from(link + 1);
    ++spare[from];
    ++spare[to];
    return std::max(with, without);
  };
  return most_from(0);
}

bool can_have_links(TwoMatching& matching, const Grid& grid, int links) {
  return matching.can_have(links, cells_with(grid, 'a'), cells_with(grid, 'H'));
}

// One matching serves many boards, so that it must repair the links of the last.
TEST(TwoMatching, FindsTheMaximum) {
  Random random(1);
  Case c{Rows(3, "aaaa"), "a"};
  TwoMatching matching(grid_of(c).stride);
  const std::string letters = "aaaaaHx";
  for (int round = 0; round < 1000; ++round) {
    for (int changes = 0; changes < 3; ++changes) {
      const char letter = random.pick(letters);
      random.pick(random.pick(c.board)) = letter;
    }
    const Grid grid = grid_of(c);
    const int most = most_links_by_trial(grid);
    ASSERT_TRUE(can_have_links(matching, grid, most)) << to_line({c});
    ASSERT_FALSE(can_have_links(matching, grid, most + 1)) << to_line({c});
  }
}

TEST(TwoMatching, SeesWhatCountingDoesNot) {
  const Grid grid = grid_of({parse_rows("aaaa/Hxaa/aaaa"), "a"});
  TwoMatching matching(grid.stride);
  EXPECT_TRUE(can_have_links(matching, grid, 9));
  EXPECT_FALSE(can_have_links(matching, grid, 10));
}

}  // namespace
}  // namespace word_search::support
