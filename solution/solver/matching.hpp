// Matching. A path gives each position a cell of its own from its set: its home. So if the
// positions cannot all be housed, there is no path. A homeless position takes a vacant cell, or one
// whose tenant can move on (Kuhn's algorithm). Each move costs O(letters) set operations at worst,
// and few positions lose their homes between two calls.
#pragma once

#include <vector>

#include "position_sets.hpp"

namespace word_search::detail {

template <class Set>
class Matching {
 public:
  explicit Matching(const Grid& grid) : homes_(grid.length), tenants_(grid.size) {}

  // A bit of position i's set, after house_all() has succeeded.
  int home(int i) const { return homes_[i]; }

  bool house_all(const PositionSets<Set>& sets) {
    for (int parity = 0; parity < 2; ++parity) {
      taken_ = Set();
      for (int i = parity; i < sets.length(); i += 2) {
        if (sets.cells(i).has(homes_[i]) && !taken_.has(homes_[i])) {
          move_in(sets, i, homes_[i]);
          continue;
        }
        asked_ = Set();
        if (!house(sets, i)) return false;
      }
    }
    return true;
  }

 private:
  void move_in(const PositionSets<Set>& sets, int i, int bit) {
    homes_[i] = bit;
    tenants_[2 * bit + sets.colour_of(i)] = i;
    taken_.add(bit);
  }

  bool house(const PositionSets<Set>& sets, int i) {
    const Set vacant = sets.cells(i) & ~taken_;
    if (!vacant.empty()) {
      move_in(sets, i, vacant.first());
      return true;
    }
    while (!(sets.cells(i) & ~asked_).empty()) {
      const int bit = (sets.cells(i) & ~asked_).first();
      asked_.add(bit);
      if (house(sets, tenants_[2 * bit + sets.colour_of(i)])) {
        move_in(sets, i, bit);
        return true;
      }
    }
    return false;
  }

  std::vector<int> homes_;    // By position.
  std::vector<int> tenants_;  // By cell.
  Set taken_;
  Set asked_;  // The cells whose tenants have been asked to move.
};

}  // namespace word_search::detail
