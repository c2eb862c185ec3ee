// A machine word as a set of up to 64 things, and as a hash.
#pragma once

#include <cstdint>

#include "basics.hpp"

namespace word_search::detail {

using Bits = std::uint64_t;
constexpr int kWordBits = 64;

// The lowest bit alone: negation flips every bit above it.
inline Bits lowest(Bits bits) { return bits & (~bits + 1); }

inline bool has_several(Bits bits) { return bits != lowest(bits); }

// Population count. It adds the bits up in pairs, then fours, then bytes, and the product sums the
// bytes into the top one. Under an online judge's flags, std::bitset would call a library function.
inline int count(Bits bits) {
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
  return static_cast<int>((bits * 0x0101010101010101) >> 56);
}

inline int lowest_index(Bits bits) { return count(lowest(bits) - 1); }

// Moves each bit up by `by` places, or down if that is negative. Bits wrap round.
inline Bits rotated(Bits bits, int by) {
  constexpr int kMask = kWordBits - 1;
  return bits << (by & kMask) | bits >> (-by & kMask);
}

// Fibonacci hashing: the factor is 2^64 divided by the golden ratio. It mixes every bit into the
// high half, which is the half that index_in() uses.
inline Bits scrambled(Bits bits) { return (bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15; }

// Reads the high half of `hash` as a fraction of the table's size, which saves a division.
template <class Table>
int index_in(const Table& table, Bits hash) {
  return static_cast<int>((hash >> 32) * table.size() >> 32);
}

// These three take a set of any number of words.
inline int has_bit(const Bits* set, unsigned bit) {
  return static_cast<int>(set[bit / kWordBits] >> (bit % kWordBits) & 1);
}
inline void set_bit(Bits* set, unsigned bit) {
  set[bit / kWordBits] |= Bits{1} << (bit % kWordBits);
}
inline void flip_bit(Bits* set, unsigned bit) {
  set[bit / kWordBits] ^= Bits{1} << (bit % kWordBits);
}

// Moves each bit of a longer set up by a number of places, or down if that is negative.
class LongShift {
 public:
  explicit LongShift(int by) : bits_(-by & kMask), words_((-by - bits_) / kWordBits) {}

  // What arrives in `word`. It is taken from two words, and both must exist.
  Bits at(const Bits* word) const {
    const Bits* low = word + words_;
    return low[0] >> bits_ | low[1] << 1 << (kMask - bits_);  // A shift by 64 would be undefined.
  }

 private:
  static constexpr int kMask = kWordBits - 1;

  int bits_;  // The source begins so many whole words and so many bits further on.
  int words_;
};

// The members of at least two of the four sets.
inline Bits in_two_of(Bits a, Bits b, Bits c, Bits d) {
  return (a & b) | (c & d) | ((a | b) & (c | d));
}

}  // namespace word_search::detail
