#include "solution/solver/walk.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Walk, AgreesWithBacktrackingFromAnyAnchorInAnyStyle) {
  Random random(1);
  const Search by_walk = [&](const Puzzle& puzzle, Path& path) {
    Grid grid = grid_of(puzzle);
    const int anchor = random.below(grid.length);
    const int style = random.between(Walk::kPlain, Walk::kStyles - 1);
    return until_answered(grid, path, [&](Budget b) {
      return Walk(grid, style, b).run(anchor, grid.cells_for(anchor));
    });
  };
  expect_agreement(by_walk, tight_puzzle, 10'000);
  expect_agreement(by_walk, wide_puzzle, 200);
}

}  // namespace
}  // namespace word_search::support
