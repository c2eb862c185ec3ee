#include "solution/solver/planarity.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

bool passes_without_planarity(Domains& domains) {
  return domains.propagate() && Matching(domains).match_all();
}

bool passes_with_planarity(Domains& domains) {
  Budget before = -1;
  while (domains.reductions() != before) {
    before = domains.reductions();
    if (!passes_without_planarity(domains) || !Planarity(domains).propagate()) return false;
  }
  return true;
}

TEST(Planarity, KeepsEveryPathAndRefutesMore) {
  EXPECT_GT(expect_every_path_kept(passes_with_planarity, pinned_puzzle, 5000),
            expect_every_path_kept(passes_without_planarity, pinned_puzzle, 5000));
}

// From b to c parts the board, and from d to e would have to cross that.
TEST(Planarity, SeesACrossingThatNoOtherRuleSees) {
  const Case crossing{parse_rows("aabaa/aaaaa/daaae/aaaaa/aacaa"), "baaaaacaaadaaaaae"};
  for (int view = 0; view < kViews; ++view) {
    const Grid grid = grid_of(viewed(crossing, view));
    Domains domains(grid, 1);
    EXPECT_TRUE(passes_without_planarity(domains)) << view;
    EXPECT_FALSE(passes_with_planarity(domains)) << view;
  }
}

}  // namespace
}  // namespace word_search::support
