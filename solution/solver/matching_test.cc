#include "solution/solver/matching.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

// By Hall's theorem, a matching exists unless some positions have too few cells between them.
bool has_crowded_positions(const TestDomains& domains, int parity) {
  const int positions = (domains.length() + 1 - parity) / 2;
  for (Bits chosen = 0; chosen < Bits{1} << positions; ++chosen) {
    CellSet<2> cells;
    for (int k = 0; k < positions; ++k) {
      if (chosen >> k & 1) cells = cells | domains.cells(2 * k + parity);
    }
    if (cells.size() < count(chosen)) return true;
  }
  return false;
}

TEST(Matching, FailsExactlyWhenPositionsAreCrowded) {
  Random random(1);
  int failures = 0;
  for (int round = 0; round < 3000; ++round) {
    const Grid grid = grid_of(near_miss(random, 4, 5));
    TestDomains domains(grid, round % 2);
    Matching<CellSet<2>> matching(domains);
    matching.match_all();  // Leaves a matching that the next call must check.
    if (!domains.propagate()) continue;
    const bool is_crowded = has_crowded_positions(domains, 0) || has_crowded_positions(domains, 1);
    ASSERT_NE(matching.match_all(), is_crowded) << round;
    failures += is_crowded;
  }
  EXPECT_GT(failures, 30);
}

// The board has three b's of one colour, as the word needs, but only two are beside a c.
TEST(Matching, SeesWhatTheDomainsAloneDoNot) {
  const Grid grid = grid_of({parse_rows("aaaa/abca/acba/aaab"), "bcbcbaa"});
  TestDomains domains(grid, 1);
  ASSERT_TRUE(domains.propagate());
  EXPECT_FALSE(Matching<CellSet<2>>(domains).match_all());
}

}  // namespace
}  // namespace word_search::support
