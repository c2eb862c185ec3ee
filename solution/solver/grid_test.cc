#include "solution/solver/grid.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Grid, HoldsEachCellOnceOnItsColourInsideAnEmptyBorder) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const Puzzle puzzle = tight_puzzle(random);
    Grid grid = grid_of(puzzle);
    grid.path.clear();
    for (int cell = 0; cell < grid.size; ++cell) {
      if (grid.letters[cell] != kEmpty) grid.path.push_back(cell);
    }
    std::size_t cells = 0;
    for (const std::string& row : puzzle.board) cells += row.size();
    const Path places = grid.path_on_board();
    ASSERT_EQ(places.size(), cells);
    for (std::size_t i = 0; i < cells; ++i) {
      const auto [row, col] = places[i];
      ASSERT_EQ(grid.letters[grid.path[i]], puzzle.board.at(row).at(col));
      ASSERT_NE(grid.path[i] % 2, (row + col) % 2);
      for (const int next : grid.around(grid.path[i])) ASSERT_TRUE(next >= 0 && next < grid.size);
    }
  }
}

}  // namespace
}  // namespace word_search::support
