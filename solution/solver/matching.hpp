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
  explicit Matching(const PositionSets<Set>& sets)
      : sets_(sets), homes_(sets.length(), kHomeless), tenants_(sets.grid().size) {}

  // A bit of position i's set, after house_all() has succeeded.
  int home(int i) const { return homes_[i]; }

  bool house_all() {
    for (int i = 0; i < sets_.length(); ++i) {
      if (homes_[i] == kHomeless || sets_.cells(i).has(homes_[i])) continue;
      taken_[i % 2] = taken_[i % 2] - only<Set>(homes_[i]);
      homes_[i] = kHomeless;
    }
    for (int i = 0; i < sets_.length(); ++i) {
      if (homes_[i] != kHomeless) continue;
      asked_ = Set();
      if (!house(i)) return false;
    }
    return true;
  }

 private:
  static constexpr int kHomeless = -1;

  bool house(int i) {
    const Set vacant = sets_.cells(i) - taken_[i % 2];
    while (!(sets_.cells(i) - asked_).empty()) {
      const int bit = vacant.empty() ? (sets_.cells(i) - asked_).first() : vacant.first();
      int& tenant = tenants_[2 * bit + sets_.colour_of(i)];
      asked_.add(bit);
      if (vacant.empty() && !house(tenant)) continue;
      tenant = i;
      homes_[i] = bit;
      taken_[i % 2].add(bit);
      return true;
    }
    return false;
  }

  const PositionSets<Set>& sets_;
  std::vector<int> homes_;    // By position.
  std::vector<int> tenants_;  // By cell.
  Set taken_[2];              // By even positions, and by odd ones.
  Set asked_;                 // The cells whose tenants have been asked to move.
};

}  // namespace word_search::detail
