#include "solution/solver/fences.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

bool passes_without_fences(SmallSets& sets) {
  return sets.spread() && Matching<CellSet<2>>(sets).house_all();
}

bool passes_with_fences(SmallSets& sets) {
  Budget before = -1;
  while (sets.cuts() != before) {
    before = sets.cuts();
    if (!passes_without_fences(sets) || !Fences<CellSet<2>>(sets).cut()) return false;
  }
  return true;
}

TEST(Fences, KeepEveryPathAndRefuteMore) {
  EXPECT_GT(expect_every_path_kept(passes_with_fences, pinned_puzzle, 5000),
            expect_every_path_kept(passes_without_fences, pinned_puzzle, 5000));
}

// From b to c parts the board, and from d to e would have to cross that.
TEST(Fences, SeeACrossingThatNoOtherRuleSees) {
  const Case crossing{parse_rows("aabaa/aaaaa/daaae/aaaaa/aacaa"), "baaaaacaaadaaaaae"};
  for (int view = 0; view < kViews; ++view) {
    const Grid grid = grid_of(viewed(crossing, view));
    SmallSets sets(grid, 1);
    EXPECT_TRUE(passes_without_fences(sets)) << view;
    EXPECT_FALSE(passes_with_fences(sets)) << view;
  }
}

}  // namespace
}  // namespace word_search::support
