#include "solution/solver/blocks.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

void explore_as(Blocks& blocks, const Grid& grid, int root) {
  blocks.explore(root, [&](int /*from*/, int to) { return grid.letters[to] == 'a'; });
}

TEST(Blocks, LetAPathEnterTwoOfThreeLegs) {
  const Grid grid = grid_of({parse_rows("aaaaa/axaxa/axaxa"), "a"});
  Blocks blocks(grid);
  explore_as(blocks, grid, grid.cell_at(0, 2));
  EXPECT_EQ(size_of(blocks.component()), 11);
  EXPECT_EQ(blocks.longest_path(), 9);
  EXPECT_EQ(blocks.most_steps_from_root(), 4);
}

TEST(Blocks, AllowEveryPathFromTheRoot) {
  Random random(1);
  int tight = 0;
  int roots = 0;
  for (int round = 0; round < 200; ++round) {
    Case c{random_board(random, 4, 5, 3), "a"};
    for (std::string& row : c.board) std::ranges::replace(row, 'c', 'a');
    const Grid grid = grid_of(c);
    std::vector<int> most_steps(grid.size);
    for (; has_path(c); c.word += 'a') {
      for_each_path(grid_of(c),
                    [&](const Cells& path) { most_steps[path[0]] = size_of(path) - 1; });
    }
    Blocks blocks(grid);
    for (const int root : grid.cells_for(0)) {
      explore_as(blocks, grid, root);
      ASSERT_GE(blocks.most_steps_from_root(), most_steps[root]) << to_line({c});
      tight += blocks.most_steps_from_root() == most_steps[root];
      ++roots;
      blocks.forget_component();
    }
  }
  EXPECT_GT(tight, roots / 2);
}

}  // namespace
}  // namespace word_search::support
