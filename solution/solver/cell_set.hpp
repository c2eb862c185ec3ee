// A bitset of cells, in a fixed number of machine words. Shifting a set moves all its cells one
// step at once, so a rule costs a few instructions for each 64 cells.
#pragma once

#include "bits.hpp"

namespace word_search::detail {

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

  CellSet operator&(const CellSet& other) const {
    CellSet both;
    for (int i = 0; i < kWords; ++i) both.words_[i] = words_[i] & other.words_[i];
    return both;
  }
  CellSet operator|(const CellSet& other) const {
    CellSet either;
    for (int i = 0; i < kWords; ++i) either.words_[i] = words_[i] | other.words_[i];
    return either;
  }
  CellSet operator-(const CellSet& other) const {
    CellSet rest;
    for (int i = 0; i < kWords; ++i) rest.words_[i] = words_[i] & ~other.words_[i];
    return rest;
  }

  // Each word takes the bits that leave its neighbour.
  CellSet operator<<(int by) const {
    WORD_SEARCH_ASSERT(by > 0 && by < kWordBits);
    CellSet moved;
    for (int i = 0; i < kWords; ++i) moved.words_[i] = words_[i] << by;
    for (int i = 1; i < kWords; ++i) moved.words_[i] |= words_[i - 1] >> (kWordBits - by);
    return moved;
  }
  CellSet operator>>(int by) const {
    WORD_SEARCH_ASSERT(by > 0 && by < kWordBits);
    CellSet moved;
    for (int i = 0; i < kWords; ++i) moved.words_[i] = words_[i] >> by;
    for (int i = 1; i < kWords; ++i) moved.words_[i - 1] |= words_[i] << (kWordBits - by);
    return moved;
  }

 private:
  Bits words_[kWords] = {};
};

// The same for two words, which hold a board of 14x14. Without the loops, the compiler inlines
// every operation and keeps the sets in registers.
template <>
class CellSet<2> {
 public:
  static constexpr int kCapacity = 2 * kWordBits;

  CellSet() = default;

  void add(unsigned bit) { (bit < kWordBits ? low_ : high_) |= Bits{1} << (bit % kWordBits); }
  bool has(unsigned bit) const { return (bit < kWordBits ? low_ : high_) >> (bit % kWordBits) & 1; }
  Bits first_word() const { return low_; }

  bool empty() const { return (low_ | high_) == 0; }
  int size() const { return count(low_) + count(high_); }
  int first() const { return low_ != 0 ? lowest_index(low_) : kWordBits + lowest_index(high_); }

  CellSet operator&(const CellSet& other) const { return {low_ & other.low_, high_ & other.high_}; }
  CellSet operator|(const CellSet& other) const { return {low_ | other.low_, high_ | other.high_}; }
  CellSet operator-(const CellSet& other) const {
    return {low_ & ~other.low_, high_ & ~other.high_};
  }

  CellSet operator<<(int by) const {
    WORD_SEARCH_ASSERT(by > 0 && by < kWordBits);
    return {low_ << by, high_ << by | low_ >> (kWordBits - by)};
  }
  CellSet operator>>(int by) const {
    WORD_SEARCH_ASSERT(by > 0 && by < kWordBits);
    return {low_ >> by | high_ << (kWordBits - by), high_ >> by};
  }

 private:
  CellSet(Bits low, Bits high) : low_(low), high_(high) {}

  Bits low_ = 0;
  Bits high_ = 0;
};

}  // namespace word_search::detail
