// Cell sets, with a bit for each cell. Shifting a set moves all its cells one step at once, so a
// rule costs a few instructions for each 64 cells.
#pragma once

#include <cstdint>

#include "basics.hpp"

namespace word_search::detail {

using Bits = std::uint64_t;
constexpr int kWordBits = 64;

inline Bits lowest(Bits bits) { return bits & (~bits + 1); }

// Adds the bits up in pairs, then fours, then bytes. std::bitset would call a library function.
inline int count(Bits bits) {
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
  return static_cast<int>((bits * 0x0101010101010101) >> 56);
}

inline int lowest_index(Bits bits) { return count(lowest(bits) - 1); }

// Mixes the low bits into the high ones, for a hash table.
inline Bits scrambled(Bits bits) { return (bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15; }

template <class Table>
auto& slot_in(Table& table, Bits hash) {
  return table[(hash >> 32) * table.size() >> 32];
}

// For sets of any number of words.
inline int has_bit(const Bits* set, unsigned bit) {
  return static_cast<int>(set[bit / kWordBits] >> (bit % kWordBits) & 1);
}
inline void flip_bit(Bits* set, unsigned bit) {
  set[bit / kWordBits] ^= Bits{1} << (bit % kWordBits);
}

template <class Set>
Set in_two_of(const Set& a, const Set& b, const Set& c, const Set& d) {
  return (a & b) | (c & d) | ((a | b) & (c | d));
}

template <class Set>
Set only(int bit) {
  Set set;
  set.add(bit);
  return set;
}

template <int kWords>
class CellSet {
 public:
  static constexpr int kCapacity = kWords * kWordBits;

  void add(unsigned bit) { words_[bit / kWordBits] |= Bits{1} << (bit % kWordBits); }
  bool has(unsigned bit) const { return has_bit(words_, bit); }

  bool empty() const {
    Bits any = 0;
    for (const Bits word : words_) any |= word;
    return any == 0;
  }
  int size() const {
    int total = 0;
    for (const Bits word : words_) total += count(word);
    return total;
  }
  int first() const {
    WORD_SEARCH_ASSERT(!empty());
    int i = 0;
    while (words_[i] == 0) ++i;
    return i * kWordBits + lowest_index(words_[i]);
  }

  CellSet operator&(CellSet other) const {
    for (int i = 0; i < kWords; ++i) other.words_[i] &= words_[i];
    return other;
  }
  CellSet operator|(CellSet other) const {
    for (int i = 0; i < kWords; ++i) other.words_[i] |= words_[i];
    return other;
  }
  CellSet operator-(CellSet other) const {
    for (int i = 0; i < kWords; ++i) other.words_[i] = words_[i] & ~other.words_[i];
    return other;
  }

  // Shifts are by 1 to 63 bits.
  CellSet operator<<(int by) const {
    CellSet moved;
    for (int i = 0; i < kWords; ++i) moved.words_[i] = words_[i] << by;
    for (int i = 1; i < kWords; ++i) moved.words_[i] |= words_[i - 1] >> (kWordBits - by);
    return moved;
  }
  CellSet operator>>(int by) const {
    CellSet moved;
    for (int i = 0; i < kWords; ++i) moved.words_[i] = words_[i] >> by;
    for (int i = 1; i < kWords; ++i) moved.words_[i - 1] |= words_[i] << (kWordBits - by);
    return moved;
  }

 private:
  Bits words_[kWords] = {};
};

}  // namespace word_search::detail
