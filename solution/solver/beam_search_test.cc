#include "solution/solver/beam_search.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

// A beam wide enough to drop nothing finds a path if there is one.
TEST(Beam, AgreesWithBacktrackingWhenItIsWide) {
  Random random(1);
  const Search by_beam = [&](const Puzzle& puzzle, Path& path) {
    Grid grid = grid_of(puzzle);
    if (!BeamSearch::takes(grid)) return by_portfolio(puzzle, path);
    BeamSearch beam(grid, links_of(grid), is_maze(grid));
    if (beam.run(Budget{2000} * grid.length, random.one_in(2)) != kYes) return kNo;
    path = grid.path_on_board();
    return kYes;
  };
  expect_agreement(by_beam, tight_puzzle, 2000);
  expect_agreement(by_beam, periodic_maze, 1000);
}

TEST(Beam, KeepsTheBeginningThatItIsGiven) {
  const Grid grid = grid_of(one_letter(6, 6));
  const Cells given = {3 * grid.stride + 2, 3 * grid.stride + 3, 4 * grid.stride + 3};
  const Cells path = Beam(grid, BeamHeuristic(grid, links_of(grid)), grid.word, 100).grow(given);
  ASSERT_EQ(size_of(path), grid.length);
  EXPECT_TRUE(std::equal(given.begin(), given.end(), path.begin()));
}

TEST(Beam, FindsMostWordsThatFillABoard) {
  Random random(2);
  int found = 0;
  for (int round = 0; round < 20; ++round) {
    const bool is_periodic = round % 2 == 0;
    Grid grid = grid_of((is_periodic ? periodic : planted_densely)(random, 16, "abc"));
    found += BeamSearch(grid, links_of(grid), is_periodic).run(Budget{1000} * grid.length, false) ==
             kYes;
  }
  EXPECT_GE(found, 14);
}

}  // namespace
}  // namespace word_search::support
