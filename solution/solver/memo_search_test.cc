#include "solution/solver/memo_search.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

// The domains hold every cell of the right letter, so that no other rule helps the search.
Answer by_memo_search(const Puzzle& puzzle, Path& path) {
  Grid grid = grid_of(puzzle);
  EXPECT_TRUE(MemoSearch::takes(grid));
  for (const int colour : {0, 1}) {
    SmallDomains domains = {colour, std::vector<Bits>(grid.length)};
    for (int i = 0; i < grid.length; ++i) {
      domains.cells[i] = cells_with(grid, grid.word[i])[domains.colour_of(i)];
    }
    MemoSearch search(grid, domains);
    if (until_answered(grid, path, [&](Budget b) { return search.run(b); }) == kYes) return kYes;
  }
  return kNo;
}

TEST(MemoSearch, AgreesWithBacktracking) {
  expect_agreement(by_memo_search, tight_puzzle, 10'000);
  expect_agreement(by_memo_search, pinned_puzzle, 2000);
  expect_agreement(by_memo_search, crowded_puzzle, 3000);
  expect_agreement(by_memo_search, periodic_maze, 5000);
  expect_agreement(by_memo_search, small_maze, 3000);
  expect_agreement(by_memo_search, seven_by_seven, 2000);
}

TEST(MemoSearch, FillsItsWordsToTheLastBit) {
  Random random(1);
  for (const auto& [rows, cols] : {std::pair{10, 10}, {13, 8}, {17, 6}, {41, 2}}) {
    for (int view = 0; view < kViews; ++view) {
      const Puzzle puzzle = in_view(serpentine(random, rows, cols, 3, rows * cols), view);
      Path path;
      ASSERT_EQ(by_memo_search(puzzle, path), kYes) << to_line(puzzle);
      EXPECT_TRUE(is_real_path(puzzle, path)) << to_line(puzzle);
    }
  }
}

}  // namespace
}  // namespace word_search::support
