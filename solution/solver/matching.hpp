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

template <class Set>
class Matching {
 public:
  explicit Matching(const Domains<Set>& domains)
      : domains_(domains), bits_(domains.length(), kUnmatched), owners_(domains.grid().size) {}

  // The bit of position i's cell, after match_all() has succeeded.
  int bit_of(int i) const { return bits_[i]; }

  // Repairs the matching of the last call. False if some position must stay unmatched.
  bool match_all() {
    for (int i = 0; i < domains_.length(); ++i) {
      if (bits_[i] == kUnmatched || domains_.cells(i).has(bits_[i])) continue;
      taken_[i % 2] = taken_[i % 2] - only<Set>(bits_[i]);
      bits_[i] = kUnmatched;
    }
    for (int i = 0; i < domains_.length(); ++i) {
      if (bits_[i] != kUnmatched) continue;
      visited_ = Set();
      if (!augment(i)) return false;
    }
    return true;
  }

 private:
  static constexpr int kUnmatched = -1;

  // Looks for an augmenting path: position i takes a vacant cell, or one whose owner can move on.
  bool augment(int i) {
    const Set vacant = domains_.cells(i) - taken_[i % 2];
    while (!(domains_.cells(i) - visited_).empty()) {
      const int bit = vacant.empty() ? (domains_.cells(i) - visited_).first() : vacant.first();
      int& owner = owners_[2 * bit + domains_.colour_of(i)];
      visited_.add(bit);
      if (vacant.empty() && !augment(owner)) continue;
      owner = i;
      bits_[i] = bit;
      taken_[i % 2].add(bit);
      return true;
    }
    return false;
  }

  const Domains<Set>& domains_;
  std::vector<int> bits_;    // By position.
  std::vector<int> owners_;  // By cell.
  Set taken_[2];             // By even positions, and by odd ones.
  Set visited_;              // The cells that this search for an augmenting path has tried.
};

}  // namespace word_search::detail
