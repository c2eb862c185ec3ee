#include "solution/solver/frontier_dp.hpp"

#include "solution/solver/testing.h"
#include "solution/support/stack.h"

namespace word_search::support {
namespace {

constexpr auto kDownwards = FrontierDp::kDownwards;
constexpr auto kUpwards = FrontierDp::kUpwards;

template <FrontierDp::Sweep kSweep>
Answer by_frontier_dp(const Puzzle& puzzle, Path& path) {
  Grid grid = grid_of(puzzle);
  EXPECT_TRUE(FrontierDp::takes(grid));
  FrontierDp scan(grid, links_of(grid), kSweep);
  return until_answered(grid, path, [&](Budget budget) { return scan.run(budget); });
}

TEST(FrontierDp, AgreesWithBacktracking) {
  for (const auto scan : {by_frontier_dp<kDownwards>, by_frontier_dp<kUpwards>}) {
    expect_agreement(scan, small_maze, 5000);
    expect_agreement(scan, periodic_maze, 10'000);
    expect_agreement(scan, walls, 1000);
  }
}

TEST(FrontierDp, NeverRefutesAnyOtherWordThatIsThere) {
  Random random(1);
  int refuted = 0;
  for (int round = 0; round < 5000; ++round) {
    const Puzzle puzzle = round % 2 == 0 ? tight_puzzle(random) : pinned_puzzle(random);
    Grid grid = grid_of(puzzle);
    if (!FrontierDp::takes(grid)) continue;
    const Answer answer =
        FrontierDp(grid, links_of(grid), round % 3 == 0 ? kUpwards : kDownwards).run(1'000'000);
    if (answer == kUnknown) continue;
    ASSERT_EQ(answer == kYes, has_path(puzzle)) << to_line(puzzle);
    refuted += answer == kNo;
  }
  EXPECT_GT(refuted, 500);
}

// Confusing two frontiers loses a path only when few are left, and only in some directions of scan.
TEST(FrontierDp, AgreesWithItsMirrorImagesAtTheLongestPath) {
  Random random(7);
  for (int i = 0; i < 300; ++i) {
    const Puzzle puzzle = maze(random, 8, 8, by_solver);
    Path path;
    const Answer expected = by_frontier_dp<kUpwards>(puzzle, path);
    for (int view = kUpsideDown; view < kViews; view += kUpsideDown) {
      ASSERT_EQ(by_frontier_dp<kDownwards>(in_view(puzzle, view), path), expected)
          << to_line(puzzle);
    }
  }
}

TEST(FrontierDp, PassesEveryCellThatMayNotStayUnlinked) {
  Grid grid = grid_of({parse_rows("aaa/xxx/aax"), "aaa"});
  for (const auto sweep : {kDownwards, kUpwards}) {
    std::vector<LinkPatterns> links = links_of(grid);
    EXPECT_EQ(FrontierDp(grid, links, sweep).run(1000), kYes);
    links[grid.cell_at(2, 0)] &= ~kUnlinked;
    EXPECT_EQ(FrontierDp(grid, links, sweep).run(1000), kNo);
  }
}

// Teeth keep the table small, and the path must cross the last column.
TEST(FrontierDp, TakesItsWidestBoard) {
  Puzzle puzzle = one_letter(24, 24);
  for (int row = 1; row < 24; row += 2) {
    puzzle.board[row].assign(24, 'x');
    puzzle.board[row][row % 4 == 1 ? 23 : 0] = 'a';
  }
  puzzle.word.resize(12 * 25);
  Path path;
  ASSERT_EQ(by_frontier_dp<kDownwards>(puzzle, path), kYes);
  EXPECT_TRUE(is_real_path(puzzle, path));
  puzzle.word += 'a';
  EXPECT_EQ(by_frontier_dp<kUpwards>(puzzle, path), kNo);
}

TEST(FrontierDp, FitsASmallStackOnItsLongestBoard) {
  Puzzle puzzle = one_letter(817, 3);
  for (int row = 10; row < 817; row += 20) puzzle.board[row][1] = 'b';
  puzzle.word.resize(2000);
  Path path;
  on_eight_megabyte_stack([&] { EXPECT_EQ(by_frontier_dp<kDownwards>(puzzle, path), kYes); });
}

}  // namespace
}  // namespace word_search::support
