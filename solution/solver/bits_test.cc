#include "solution/solver/bits.hpp"

#include <bit>

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Bits, AgreeWithTheStandardLibrary) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    Bits bits = 0;
    for (int left = 1 << random.below(8); left > 0; --left) bits |= Bits{1} << random.below(64);
    const int by = random.between(-63, 63);
    ASSERT_EQ(count(bits), std::popcount(bits));
    ASSERT_EQ(lowest_index(bits), std::countr_zero(bits));
    ASSERT_EQ(has_several(bits), !std::has_single_bit(bits));
    ASSERT_EQ(rotated(bits, by), std::rotl(bits, by));
  }
}

TEST(Bits, ALongShiftMovesABitAcrossWords) {
  constexpr int kMiddle = 3;
  for (int by = -2 * kWordBits; by <= 2 * kWordBits; ++by) {
    Bits set[2 * kMiddle + 1] = {};
    set_bit(set, kMiddle * kWordBits + 5 - by);
    EXPECT_EQ(LongShift(by).at(&set[kMiddle]), Bits{1} << 5) << by;
  }
}

TEST(Bits, InTwoOfFour) {
  const Bits in_two = in_two_of(0xaaaa, 0xcccc, 0xf0f0, 0xff00);
  for (int bit = 0; bit < 16; ++bit) EXPECT_EQ((in_two >> bit & 1) != 0, count(bit) >= 2) << bit;
}

}  // namespace
}  // namespace word_search::support
