#include "solution/solver/cell_set.hpp"

#include <bitset>

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(CellSet, AgreesWithTheStandardBitset) {
  using Set = CellSet<3>;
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

TEST(CellSet, InTwoOfFour) {
  const Bits in_two = in_two_of<Bits>(0xaaaa, 0xcccc, 0xf0f0, 0xff00);
  for (int bit = 0; bit < 16; ++bit) EXPECT_EQ((in_two >> bit & 1) != 0, count(bit) >= 2) << bit;
}

}  // namespace
}  // namespace word_search::support
