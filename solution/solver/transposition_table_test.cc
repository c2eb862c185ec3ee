#include "solution/solver/transposition_table.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

struct Numbered {
  Bits hash() const { return scrambled(number / 2); }  // Pairs of states collide.
  bool is_same_state(const Numbered& other) const { return number == other.number; }

  int number = -1;
};

TEST(TranspositionTable, KeepsMostStatesAsItGrowsAndNeverFindsAnother) {
  constexpr int kStates = 20'000;
  TranspositionTable<Numbered> table;
  for (int k = 0; k < kStates; ++k) table.store({2 * k});
  int kept = 0;
  for (int k = 0; k < kStates; ++k) {
    ASSERT_EQ(table.find({2 * k + 1}), nullptr);
    kept += table.find({2 * k}) != nullptr;
  }
  EXPECT_GT(kept, kStates * 2 / 3);
}

}  // namespace
}  // namespace word_search::support
