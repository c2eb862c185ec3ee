#include "solution/solver/constraint_search.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

template <class Set>
Answer by_constraint_search(const Puzzle& puzzle, Path& path) {
  Grid grid = grid_of(puzzle);
  BothColours<Set> search(grid);
  return until_answered(grid, path, [&](Budget budget) { return search.run(budget); });
}

TEST(ConstraintSearch, AgreesWithBacktracking) {
  expect_agreement(by_constraint_search<CellSet<2>>, tight_puzzle, 20'000);
  expect_agreement(by_constraint_search<CellSet<2>>, pinned_puzzle, 20'000);
  expect_agreement(by_constraint_search<CellSet<2>>, seven_by_seven, 3000);
  expect_agreement(by_constraint_search<CellSet<2>>, small_maze, 2000);
  expect_agreement(by_constraint_search<CellSet<8>>, tight_puzzle, 3000);
  expect_agreement(by_constraint_search<CellSet<8>>, pinned_puzzle, 2000);
  expect_agreement(by_constraint_search<CellSet<128>>, tight_puzzle, 500);
}

TEST(ConstraintSearch, AgreesWithBacktrackingOnTheListsOfReachability) {
  const Search on_lists = [](const Puzzle& puzzle, Path& path) {
    Grid grid = grid_of(puzzle);
    reach_there_and_back(grid);
    BothColours<CellList> search(grid);
    return until_answered(grid, path, [&](Budget budget) { return search.run(budget); });
  };
  expect_agreement(on_lists, tight_puzzle, 3000);
  expect_agreement(on_lists, wide_puzzle, 300);
}

TEST(ConstraintSearch, FillsItsSetsToTheLastBit) {
  Random random(3);
  const auto expect_found = [&](const Search& search, int rows, int cols) {
    const Puzzle puzzle = in_view(serpentine(random, rows, cols, 26, 2 * cols), kUpsideDown);
    Path path;
    ASSERT_EQ(search(puzzle, path), kYes) << rows << 'x' << cols;
    EXPECT_TRUE(is_real_path(puzzle, path)) << rows << 'x' << cols;
  };
  expect_found(by_constraint_search<CellSet<2>>, 15, 14);
  expect_found(by_constraint_search<CellSet<8>>, 31, 30);
  expect_found(by_constraint_search<CellSet<128>>, 127, 126);
}

// The sets are shifted by half the stride, which must not be 0.
TEST(ConstraintSearch, RefutesABoardWithNoCells) {
  for (const Rows& board : {Rows{}, Rows(1), Rows(5)}) {
    Path path;
    EXPECT_EQ(by_constraint_search<CellSet<2>>({{board, "aba"}}, path), kNo);
    EXPECT_EQ(by_constraint_search<CellSet<8>>({{board, "aba"}}, path), kNo);
  }
}

// Boards too large for backtracking, with many walls for planarity to use.
TEST(ConstraintSearch, FindsEveryPlantedWord) {
  Random random(8);
  for (int i = 0; i < 1500; ++i) {
    const int rows = random.between(6, 10);
    const Puzzle puzzle = planted(random, rows, random.between(6, 10));
    Path path;
    ASSERT_EQ(by_constraint_search<CellSet<2>>(puzzle, path), kYes) << to_line(puzzle);
    ASSERT_TRUE(is_real_path(puzzle, path)) << to_line(puzzle);
  }
}

}  // namespace
}  // namespace word_search::support
