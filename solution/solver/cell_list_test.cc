#include "solution/solver/cell_list.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(CellList, AgreesWithCellSet) {
  using Twin = CellSet<3>;
  const auto is_same = [](const CellList& list, const Twin& twin) {
    for (int bit = 0; bit < Twin::kCapacity; ++bit) {
      if (list.has(bit) != twin.has(bit)) return false;
    }
    return list.size() == twin.size() && (list.empty() || list.first() == twin.first());
  };
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    CellList lists[2];
    Twin twins[2];
    for (int left = random.below(1 << random.below(8)); left > 0; --left) {
      const int bit = random.between(kWordBits, 2 * kWordBits);  // No shift leaves the set.
      lists[left % 2].add(bit);
      twins[left % 2].add(bit);
    }
    const int by = random.between(1, 63);
    ASSERT_TRUE(is_same(lists[0] & lists[1], twins[0] & twins[1]));
    ASSERT_TRUE(is_same(lists[0] | lists[1], twins[0] | twins[1]));
    ASSERT_TRUE(is_same(lists[0] - lists[1], twins[0] - twins[1]));
    ASSERT_TRUE(is_same(lists[0] << by, twins[0] << by));
    ASSERT_TRUE(is_same(lists[0] >> by, twins[0] >> by));
  }
}

}  // namespace
}  // namespace word_search::support
