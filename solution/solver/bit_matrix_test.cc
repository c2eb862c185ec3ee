#include "solution/solver/bit_matrix.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(BitMatrix, FindsTheLowestBitsOfARow) {
  BitMatrix matrix(grid_of({Rows(30, std::string(30, 'a')), "aa"}));
  set_bit(matrix.words(1, 0), 70);
  set_bit(matrix.words(1, 0), 300);
  EXPECT_TRUE(matrix.has(1, 70));
  EXPECT_FALSE(matrix.has(0, 70));
  EXPECT_EQ(matrix.first(1), 70);
  std::vector<Bits> seen(matrix.span(1).end);
  set_bit(seen.data(), 70);
  EXPECT_EQ(matrix.first_outside(1, seen.data()), 300);
  set_bit(seen.data(), 300);
  EXPECT_EQ(matrix.first_outside(1, seen.data()), BitMatrix::kNone);
}

TEST(BitMatrix, IsSmallWhereReachabilityHasConfinedTheWord) {
  Random random(1);
  Grid grid = grid_of(random_walk(random, 200, 26, 100));
  const Budget for_whole_rows = BitMatrix::words_needed(grid);
  reach_there_and_back(grid);
  EXPECT_LT(BitMatrix::words_needed(grid), for_whole_rows / 10);
  const BitMatrix matrix(grid);
  for (int i = 0; i < grid.length; ++i) {
    for (const int cell : grid.reached[i]) EXPECT_TRUE(matrix.span(i).has(cell / 2 / kWordBits));
  }
}

}  // namespace
}  // namespace word_search::support
