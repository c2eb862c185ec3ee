#include "solution/solver/letter_table.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(LetterTable, StaysEmptyWhenTheDatesComeRound) {
  LetterTable table;
  table.clear();
  table.add('x', 1);
  table.add('x', Bits{1} << 54);
  EXPECT_EQ(table.cells_of('x'), (Bits{1} << 54) + 1);
  for (int day = 0; day < 600; ++day) {
    table.clear();
    ASSERT_EQ(table.cells_of('x'), 0U) << day;
    table.add('y', day);
    ASSERT_EQ(table.cells_of('y'), static_cast<Bits>(day));
  }
}

}  // namespace
}  // namespace word_search::support
