#include "solution/solver/letter_table.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(LetterTable, StaysEmptyWhenTheGenerationsWrapRound) {
  LetterTable table;
  table.clear();
  table.add('x', 1);
  table.add('x', Bits{1} << 54);
  EXPECT_EQ(table.cells_of('x'), (Bits{1} << 54) + 1);
  for (int generation = 0; generation < 600; ++generation) {
    table.clear();
    ASSERT_EQ(table.cells_of('x'), 0U) << generation;
    table.add('y', generation);
    ASSERT_EQ(table.cells_of('y'), static_cast<Bits>(generation));
  }
}

}  // namespace
}  // namespace word_search::support
