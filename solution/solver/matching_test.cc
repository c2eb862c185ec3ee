#include "solution/solver/matching.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

// By Hall's theorem, a matching exists unless some positions have too few cells between them.
bool has_crowded_positions(const Domains& domains, int parity) {
  const int positions = (domains.length() + 1 - parity) / 2;
  for (Bits chosen = 0; chosen < Bits{1} << positions; ++chosen) {
    Bits cells = 0;
    for (int k = 0; k < positions; ++k) {
      if (chosen >> k & 1) cells |= *domains.cells().words(2 * k + parity, 0);
    }
    if (count(cells) < count(chosen)) return true;
  }
  return false;
}

TEST(Matching, FailsExactlyWhenPositionsAreCrowded) {
  Random random(1);
  int failures = 0;
  for (int round = 0; round < 3000; ++round) {
    const Grid grid = grid_of(near_miss(random, 4, 5));
    Domains domains(grid, round % 2);
    Matching matching(domains);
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
  Domains domains(grid, 1);
  ASSERT_TRUE(domains.propagate());
  EXPECT_FALSE(Matching(domains).match_all());
}

}  // namespace
}  // namespace word_search::support
