#include "solution/solver/plain_search.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(PlainSearch, AgreesWithBacktrackingFromEitherEndInEitherOrder) {
  Random random(1);
  const Search by_plain_search = [&](const Puzzle& puzzle, Path& path) {
    Grid grid = grid_of(puzzle);
    const bool is_backwards = random.one_in(2);
    const auto order =
        random.one_in(2) ? PlainSearch::kDownUpRightLeft : PlainSearch::kRightLeftDownUp;
    PlainSearch search(grid, is_backwards, order);
    return until_answered(grid, path, [&](Budget budget) { return search.run(budget); });
  };
  expect_agreement(by_plain_search, tight_puzzle, 10'000);
  expect_agreement(by_plain_search, wide_puzzle, 200);
}

// Recursive backtracking that goes down, up, right and left, and counts the cells that it enters.
Budget steps_of_recursion(Case c) {
  Budget steps = 0;
  const std::function<bool(int, int, int)> search = [&](int row, int col, int i) {
    if (row < 0 || row >= c.rows() || col < 0 || col >= size_of(c.board[row])) return false;
    if (c.board[row][col] != c.word[i]) return false;
    ++steps;
    if (i + 1 == size_of(c.word)) return true;
    c.board[row][col] = '#';
    const bool found = search(row + 1, col, i + 1) || search(row - 1, col, i + 1) ||
                       search(row, col + 1, i + 1) || search(row, col - 1, i + 1);
    c.board[row][col] = c.word[i];
    return found;
  };
  for (int row = 0; row < c.rows(); ++row) {
    for (int col = 0; col < size_of(c.board[row]); ++col) {
      if (search(row, col, 0)) return steps;
    }
  }
  return steps + 1;  // It takes a step to see that no start is left.
}

// The portfolio's guarantee rests on this, on wide boards as on tall ones.
TEST(PlainSearch, TakesTheStepsOfRecursionHoweverOftenItStops) {
  Random random(2);
  for (int round = 0; round < 2000; ++round) {
    const Puzzle puzzle = tight_puzzle(random);
    Grid grid = grid_of(puzzle);
    PlainSearch search(grid, false, PlainSearch::kDownUpRightLeft);
    Budget steps = 1;
    while (search.run(1) == kUnknown) ++steps;
    ASSERT_EQ(steps, steps_of_recursion(puzzle)) << to_line(puzzle);
  }
}

}  // namespace
}  // namespace word_search::support
