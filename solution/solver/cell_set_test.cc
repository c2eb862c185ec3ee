#include "solution/solver/cell_set.hpp"

#include <bitset>

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

template <class Set>
void expect_same_as_bitset() {
  using Twin = std::bitset<Set::kCapacity>;
  const auto is_same = [](const Set& set, const Twin& twin) {
    for (int bit = 0; bit < Set::kCapacity; ++bit) {
      if (set.has(bit) != twin[bit]) return false;
    }
    return set.size() == static_cast<int>(twin.count()) && set.empty() == twin.none();
  };
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    Set sets[2];
    Twin twins[2];
    for (int left = random.below(1 << random.below(10)); left > 0; --left) {
      const int bit = random.below(Set::kCapacity);
      sets[left % 2].add(bit);
      twins[left % 2].set(bit);
    }
    const int by = random.between(1, 63);
    ASSERT_TRUE(is_same(sets[0] - sets[1], twins[0] & ~twins[1]));
    ASSERT_TRUE(is_same(sets[0] & sets[1], twins[0] & twins[1]));
    ASSERT_TRUE(is_same(sets[0] | sets[1], twins[0] | twins[1]));
    ASSERT_TRUE(is_same(sets[0] << by, twins[0] << by));
    ASSERT_TRUE(is_same(sets[0] >> by, twins[0] >> by));
    if (sets[0].empty()) continue;
    ASSERT_TRUE(twins[0][sets[0].first()]);
    ASSERT_TRUE((twins[0] << (Set::kCapacity - sets[0].first())).none());
  }
}

TEST(CellSet, AgreesWithTheStandardBitset) {
  expect_same_as_bitset<CellSet<2>>();
  expect_same_as_bitset<CellSet<3>>();
}

}  // namespace
}  // namespace word_search::support
