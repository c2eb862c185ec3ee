#include "solution/solver/neighbours.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Neighbours, AreThoseOfTheGrid) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const int rows = random.between(1, 14);
    const Grid grid = grid_of({random_board(random, rows, random.between(1, 14), 2), "a"});
    const int colour = round % 2;
    CellSet<2> cells;
    std::vector<int> neighbours_in_set(grid.size);
    for (const int cell : grid.cells_for(0)) {
      if (cell % 2 != colour) continue;
      cells.add(cell / 2);
      for (const int next : grid.around(cell)) ++neighbours_in_set[next];
    }
    const Neighbours<CellSet<2>> neighbours(cells, colour, grid.stride);
    for (int cell = 1 - colour; cell < grid.size; cell += 2) {
      ASSERT_EQ(neighbours.of_any().has(cell / 2), neighbours_in_set[cell] >= 1);
      ASSERT_EQ(neighbours.of_two().has(cell / 2), neighbours_in_set[cell] >= 2);
    }
  }
}

}  // namespace
}  // namespace word_search::support
