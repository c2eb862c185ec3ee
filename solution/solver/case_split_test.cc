#include "solution/solver/case_split.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

Answer by_case_split(const Puzzle& puzzle, Path& path) {
  Grid grid = grid_of(puzzle);
  if (!CaseSplit::takes(grid)) return by_portfolio(puzzle, path);  // A word of one letter.
  CaseSplit cases(grid);
  return until_answered(grid, path, [&](Budget budget) { return cases.run(budget); });
}

TEST(CaseSplit, AgreesWithBacktracking) {
  expect_agreement(by_case_split, tight_puzzle, 5000);
  expect_agreement(by_case_split, pinned_puzzle, 3000);
  expect_agreement(by_case_split, crowded_puzzle, 5000);
}

// These are too large for backtracking, and large enough for the frontier DP to get its turn.
TEST(CaseSplit, AgreesWithTheConstraintSearch) {
  Random random(1);
  int compared[2] = {0, 0};  // By answer.
  for (int round = 0; round < 600; ++round) {
    const Puzzle puzzle = rare_letter_maze(random, 7, random.between(6, 7));
    Grid grid = grid_of(puzzle);
    const Answer expected = BothColours(grid).run(500'000);
    if (expected == kUnknown) continue;
    Path path;
    ASSERT_EQ(by_case_split(puzzle, path), expected) << to_line(puzzle);
    ASSERT_TRUE(expected == kNo || is_real_path(puzzle, path)) << to_line(puzzle);
    ++compared[expected == kYes];
  }
  EXPECT_GT(std::min(compared[0], compared[1]), 60);
}

TEST(CaseSplit, RefutesTheSmallStallsInFewSteps) {
  Workload puzzles = read_workload("small-stalls");
  const Rows maze =
      parse_rows("aaaaaaax/axaaaaaa/aaaaaxax/aaaaaxaa/aaaaaaaa/aaaxaaxa/aaaaaaaa/baaaaaax");
  puzzles.push_back({{maze, std::string(46, 'a') + 'b' + std::string(7, 'a')}, "for the DP"});
  for (const Puzzle& puzzle : puzzles) {
    for (int view = 0; view < kViews; ++view) {
      Grid grid = grid_of(viewed(puzzle, view));
      EXPECT_EQ(CaseSplit(grid).run(100'000), kNo) << puzzle.name << " in view " << view;
    }
  }
}

}  // namespace
}  // namespace word_search::support
