#include "solution/solver/constraint_search.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

Answer search_until_answered(Grid& grid, Path& path) {
  BothColours search(grid);
  return until_answered(grid, path, [&](Budget budget) { return search.run(budget); });
}

Answer by_constraint_search(const Puzzle& puzzle, Path& path) {
  Grid grid = grid_of(puzzle);
  return search_until_answered(grid, path);
}

TEST(ConstraintSearch, AgreesWithBacktracking) {
  expect_agreement(by_constraint_search, tight_puzzle, 20'000);
  expect_agreement(by_constraint_search, pinned_puzzle, 20'000);
  expect_agreement(by_constraint_search, seven_by_seven, 3000);
  expect_agreement(by_constraint_search, small_maze, 2000);
  expect_agreement(by_constraint_search, wide_puzzle, 200);
}

TEST(ConstraintSearch, AgreesWithBacktrackingOnTheCellsThatReachabilityLeaves) {
  const Search on_reached_cells = [](const Puzzle& puzzle, Path& path) {
    Grid grid = grid_of(puzzle);
    reach_there_and_back(grid);
    return search_until_answered(grid, path);
  };
  expect_agreement(on_reached_cells, tight_puzzle, 3000);
  expect_agreement(on_reached_cells, wide_puzzle, 300);
}

TEST(ConstraintSearch, FillsItsSetsToTheLastBit) {
  Random random(3);
  for (const auto& [rows, cols] : {std::pair{15, 14}, {31, 30}, {127, 126}, {129, 128}}) {
    const Puzzle puzzle = in_view(serpentine(random, rows, cols, 26, 2 * cols), kUpsideDown);
    Path path;
    ASSERT_EQ(by_constraint_search(puzzle, path), kYes) << rows << 'x' << cols;
    EXPECT_TRUE(is_real_path(puzzle, path)) << rows << 'x' << cols;
  }
}

TEST(ConstraintSearch, RefutesABoardWithNoCells) {
  for (const Rows& board : {Rows{}, Rows(1), Rows(5)}) {
    Path path;
    EXPECT_EQ(by_constraint_search({{board, "aba"}}, path), kNo);
  }
}

// Boards too large for backtracking, with many walls for planarity to use.
TEST(ConstraintSearch, FindsEveryPlantedWord) {
  Random random(8);
  for (int i = 0; i < 1500; ++i) {
    const int rows = random.between(6, 10);
    const Puzzle puzzle = planted(random, rows, random.between(6, 10));
    Path path;
    ASSERT_EQ(by_constraint_search(puzzle, path), kYes) << to_line(puzzle);
    ASSERT_TRUE(is_real_path(puzzle, path)) << to_line(puzzle);
  }
}

}  // namespace
}  // namespace word_search::support
