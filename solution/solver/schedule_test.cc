#include "solution/solver/schedule.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Schedule, NamesEachSizeByTheLargestSquareBoardInIt) {
  for (const auto& [side, size] :
       {std::pair{10, kUpTo10x10}, {14, kUpTo14x14}, {30, kUpTo30x30}, {62, kUpTo62x62}}) {
    EXPECT_LE(grid_of(one_letter(side, side)).size, size);
    EXPECT_GT(grid_of(one_letter(side + 1, side + 1)).size, size);
  }
}

// The portfolio's guarantee rests on this.
TEST(Schedule, GivesPlainBacktrackingAShareOfEveryRound) {
  for (const ScheduleRow& row : kSchedule) EXPECT_GT(row.shares.plain, 0);
  EXPECT_EQ(&shares_for(kAnySize, false, 0), &std::end(kSchedule)[-1].shares);
}

TEST(Schedule, HasNoRowThatAnEarlierOneHides) {
  for (const ScheduleRow& row : kSchedule) {
    EXPECT_EQ(&shares_for(row.max_size, row.kind == kMaze, row.first_round), &row.shares);
  }
}

}  // namespace
}  // namespace word_search::support
