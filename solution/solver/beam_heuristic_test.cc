#include "solution/solver/beam_heuristic.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

// Takes the cells away in the order given, and returns the sum of the losses.
int loss_of(const Grid& grid, const Cells& cells) {
  std::vector<Bits> free(grid.size / kWordBits + 1);
  for (int cell = 0; cell < grid.size; ++cell) {
    if (grid.letters[cell] != kEmpty) flip_bit(free.data(), cell);
  }
  const BeamHeuristic heuristic(grid, links_of(grid));
  int lost = 0;
  for (const int cell : cells) {
    lost += heuristic.loss(free.data(), cell);
    flip_bit(free.data(), cell);
  }
  return lost;
}

TEST(BeamHeuristic, DependsOnTheFreeCellsAloneAndNotOnTheOrder) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Grid grid = grid_of(planted(random, 9, 9));
    Cells cells = grid.cells_for(0);
    const int lost = loss_of(grid, cells);
    random.shuffle(cells);
    ASSERT_EQ(loss_of(grid, cells), lost);
  }
}

TEST(BeamHeuristic, PrefersACornerToAnEdgeToTheMiddle) {
  const Grid grid = grid_of(one_letter(7, 7));
  const int corner = grid.stride;
  EXPECT_EQ(loss_of(grid, {corner}), 23);
  EXPECT_EQ(loss_of(grid, {corner + 3 + 3 * grid.stride}), 41);
  EXPECT_LT(loss_of(grid, {corner}), loss_of(grid, {corner + 3}));
  EXPECT_LT(loss_of(grid, {corner + 3}), loss_of(grid, {corner + 3 + 3 * grid.stride}));
}

}  // namespace
}  // namespace word_search::support
