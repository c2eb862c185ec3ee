#include "solution/solver/maze_scan.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

template <bool kUpwards>
Answer by_maze_scan(const Puzzle& puzzle, Path& path) {
  Grid grid = grid_of(puzzle);
  drop_poor_regions(grid);
  return until_answered(grid, path, [&](Budget b) { return MazeScan(grid, b).run(kUpwards); });
}

TEST(MazeScan, AgreesWithBacktracking) {
  for (const auto scan : {by_maze_scan<false>, by_maze_scan<true>}) {
    expect_agreement(scan, small_maze, 10'000);
    expect_agreement(scan, walls, 1000);
  }
}

// Confusing two borders loses a path only when few are left, and only in some directions of scan.
TEST(MazeScan, AgreesWithItsMirrorImagesAtTheLongestPath) {
  Random random(7);
  for (int i = 0; i < 500; ++i) {
    const Puzzle puzzle = maze(random, 8, 8, by_solver);
    Path path;
    const Answer expected = by_maze_scan<true>(puzzle, path);
    for (int view = 2; view < kViews; view += 2) {
      ASSERT_EQ(by_maze_scan<false>(in_view(puzzle, view), path), expected) << to_line(puzzle);
    }
  }
}

}  // namespace
}  // namespace word_search::support
