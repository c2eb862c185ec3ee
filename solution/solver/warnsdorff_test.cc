#include "solution/solver/warnsdorff.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(WarnsdorffSearch, AgreesWithBacktrackingFromAnyAnchorInAnyStyle) {
  Random random(1);
  const Search by_warnsdorff = [&](const Puzzle& puzzle, Path& path) {
    Grid grid = grid_of(puzzle);
    const int anchor = random.below(grid.length);
    const int style = random.between(WarnsdorffSearch::kUnordered, WarnsdorffSearch::kStyles - 1);
    return until_answered(grid, path, [&](Budget b) {
      return WarnsdorffSearch(grid, style, b, 4 * b).run(anchor, grid.cells_for(anchor));
    });
  };
  expect_agreement(by_warnsdorff, tight_puzzle, 10'000);
  expect_agreement(by_warnsdorff, wide_puzzle, 200);
}

TEST(WarnsdorffSearch, StopsAtItsBudgetThoughEveryStartFailsSoon) {
  Grid grid = grid_of({Rows(50, std::string(50, 'a')), "aab"});
  const Budget patience = 1000;
  EXPECT_EQ(WarnsdorffSearch(grid, 0, patience, 1000).run(0, grid.cells_for(0)), kUnknown);
  EXPECT_EQ(WarnsdorffSearch(grid, 0, patience, 100'000).run(0, grid.cells_for(0)), kNo);
}

}  // namespace
}  // namespace word_search::support
