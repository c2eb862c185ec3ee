#include "solution/solver/portfolio.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Portfolio, AgreesWithBacktracking) {
  expect_agreement(by_portfolio, tight_puzzle, 10'000);
  expect_agreement(by_portfolio, periodic_maze, 3000);
  expect_agreement(by_portfolio, walls, 1000);
  expect_agreement(by_portfolio, wide_puzzle, 300);
}

// Each of these is easy for backtracking in some order of the directions, so most of the answers
// must come from its share of the rounds.
TEST(Portfolio, FindsThePathOfPlainBacktrackingWhereThatIsQuick) {
  int same_paths = 0;
  for (const Puzzle& puzzle : read_workload("easy-for-backtracking")) {
    Path path;
    ASSERT_EQ(by_portfolio(puzzle, path), kYes) << puzzle.name;
    const Tally cells = tally_of(puzzle.board);
    const bool is_backwards = cells.total(puzzle.word.back()) < cells.total(puzzle.word.front());
    for (const auto order : {PlainSearch::kDownUpRightLeft, PlainSearch::kRightLeftDownUp}) {
      Grid grid = grid_of(puzzle);
      if (PlainSearch(grid, is_backwards, order).run(1'000'000) != kYes) continue;
      same_paths += grid.path_on_board() == path;
    }
  }
  EXPECT_GE(same_paths, 12);
}

}  // namespace
}  // namespace word_search::support
