#include "solution/solver/domains.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Domains, KeepEveryPath) {
  const auto propagate = [](Domains& domains) { return domains.propagate(); };
  EXPECT_GT(expect_every_path_kept(propagate, tight_puzzle, 3000), 300);
}

TEST(Domains, WantTwoNeighboursInMidWord) {
  const Grid grid = grid_of({parse_rows("cba/aaa"), "aca"});
  for (const int colour : {0, 1}) EXPECT_FALSE(Domains(grid, colour).propagate());
}

TEST(Domains, UndoAllOfALevel) {
  const Grid grid = grid_of(one_letter(3, 4));
  Domains domains(grid, 0);
  ASSERT_TRUE(domains.propagate());
  domains.push_level();
  ASSERT_TRUE(domains.fix(5, domains.cells().first(5)) && domains.propagate());
  EXPECT_LT(domains.size(11), 6);
  domains.pop_level();
  for (int i = 0; i < grid.length; ++i) EXPECT_EQ(domains.size(i), 6) << i;
}

TEST(Domains, CarryOnAfterTheyHaveStoppedAtALimit) {
  Random random(1);
  int stops = 0;
  for (int round = 0; round < 300; ++round) {
    const Grid grid = grid_of(planted(random, 7, 7));
    Domains whole(grid, round % 2);
    Domains stopped(grid, round % 2);
    if (!whole.propagate()) continue;
    ASSERT_TRUE(stopped.propagate(0));
    stops += stopped.reductions() < whole.reductions();
    ASSERT_TRUE(stopped.propagate());
    for (int i = 0; i < grid.length; ++i) ASSERT_EQ(stopped.size(i), whole.size(i));
  }
  EXPECT_GT(stops, 30);
}

}  // namespace
}  // namespace word_search::support
