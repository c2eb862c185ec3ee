// The all-different constraint, checked by bipartite matching. A path gives each position a cell of
// its own from its domain. So if no matching of positions to cells covers the word, there is no
// path.
//
//   a a a a     The word "bcbcbaa" needs three b's. The board has three, and no domain is empty.
//   a b c a     But all three must be beside a c, and only two are.
//   a c b a
//   a a a b
//
// An augmenting path costs O(letters) set operations for each position on it, and few positions
// lose their cells between two calls. See "Kuhn's Algorithm for Maximum Bipartite Matching" at
// cp-algorithms.com.
#pragma once

#include <vector>

#include "domains.hpp"

namespace word_search::detail {

class Matching {
 public:
  explicit Matching(const Domains& domains)
      : domains_(domains),
        bits_(domains.length(), kNone),
        owners_(domains.grid().size),
        visited_(words_for(domains.grid())),
        taken_{visited_, visited_} {}

  // The bit of position i's cell, after match_all() has succeeded.
  int bit_of(int i) const { return bits_[i]; }

  // The position that found no cell, after match_all() has failed.
  int unmatched() const { return unmatched_; }

  // Repairs the matching of the last call. False if some position must stay unmatched.
  bool match_all() {
    for (int i = 0; i < domains_.length(); ++i) {
      if (bits_[i] == kNone || domains_.cells().has(i, bits_[i])) continue;
      flip_bit(taken_[i % 2].data(), bits_[i]);
      bits_[i] = kNone;
    }
    for (int i = 0; i < domains_.length(); ++i) {
      if (bits_[i] != kNone) continue;
      for (Bits& word : visited_) word = 0;
      if (augment(i)) continue;
      unmatched_ = i;
      return false;
    }
    return true;
  }

 private:
  static constexpr int kNone = BitMatrix::kNone;

  int& owner_of(int i, int bit) { return owners_[2 * bit + domains_.colour_of(i)]; }

  // Looks for an augmenting path: position i takes a vacant cell, or one whose owner can move on.
  bool augment(int i) {
    int bit = take_vacant_cell(i);
    if (bit == kNone) bit = displace_an_owner(i);
    if (bit == kNone) return false;
    owner_of(i, bit) = i;
    bits_[i] = bit;
    return true;
  }

  int take_vacant_cell(int i) {
    const int bit = domains_.cells().first_outside(i, taken_[i % 2].data());
    if (bit != kNone) flip_bit(taken_[i % 2].data(), bit);
    return bit;
  }

  int displace_an_owner(int i) {
    while (true) {
      const int bit = domains_.cells().first_outside(i, visited_.data());
      if (bit == kNone) return kNone;
      flip_bit(visited_.data(), bit);
      if (augment(owner_of(i, bit))) return bit;
    }
  }

  const Domains& domains_;
  std::vector<int> bits_;       // By position.
  std::vector<int> owners_;     // By cell.
  std::vector<Bits> visited_;   // The cells that this search for an augmenting path has tried.
  std::vector<Bits> taken_[2];  // By even positions, and by odd ones.
  int unmatched_ = 0;
};

}  // namespace word_search::detail
