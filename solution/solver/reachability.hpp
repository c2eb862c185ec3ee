// Reachability by breadth-first layers, as when an NFA is simulated: layer i lists the cells at
// which some walk can spell the word up to position i.
//
// A walk may use a cell twice, but it never steps straight back, so every path is among the walks.
// On the row "abc" the layers of "aba" are {a}, {b} and {}: the b was entered from the only a.
//
// With three or more different letters, most walks die within a few steps. A pass forwards and one
// backwards then leave a few cells for each position. The cost is the sum of the layers' sizes.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "grid.hpp"

namespace word_search::detail {

class Reachability {
 public:
  // If the layers are larger than this in all, the walks do not die out soon enough to help.
  static Budget budget_for(const Grid& grid) {
    return std::min(kVisitsACell * grid.size, kMaxVisits);
  }

  Reachability(Grid& grid, Budget budget) : grid_(grid), budget_(budget), came_from_(grid.size) {}

  // The cells where the word can end: those that the walks get to, if the budget lasts.
  Cells go_forwards() {
    heads_ = grid_.cells_for(0);
    sides_ = std::vector<int>(heads_.size(), kAllSides);
    for (int i = 1; i < grid_.length && budget_ >= 0; ++i) advance(grid_.word[i]);
    return budget_ >= 0 ? heads_ : grid_.cells_for(grid_.length - 1);
  }

  // After that, sets the grid's `reached`, if the budget lasts.
  void go_back() {
    sides_ = std::vector<int>(heads_.size(), kAllSides);
    std::vector<Cells> reached(grid_.length);
    for (int i = grid_.length - 1; i >= 0 && budget_ >= 0; --i) {
      reached[i] = heads_;
      if (i > 0) advance(grid_.word[i - 1]);
    }
    if (budget_ >= 0) grid_.reached.swap(reached);
  }

 private:
  static constexpr Budget kVisitsACell = 16;
  static constexpr Budget kMaxVisits = 1 << 24;  // The layers then take 64 MB.

  // Replaces the layer in `heads_` by the next. It has no branches, as they could not be predicted.
  void advance(Letter letter) {
    budget_ -= size_of(heads_);
    found_.resize(kDirections * heads_.size());
    int count = 0;
    for (int k = 0; k < size_of(heads_); ++k) {
      const std::array<int, kDirections> around = grid_.around(heads_[k]);
      const int sides = sides_[k];
#pragma GCC unroll 4
      for (int direction = 0; direction < kDirections; ++direction) {
        const int next = around[direction];
        const int is_not_back = sides != side_of(direction);
        const int fits = (grid_.letters[next] == letter) & is_not_back;
        found_[count] = next;
        count += fits & (came_from_[next] == 0);
        came_from_[next] |= fits << opposite(direction);
      }
    }
    heads_.swap(found_);
    heads_.resize(count);
    sides_.resize(count);
    for (int k = 0; k < count; ++k) sides_[k] = std::exchange(came_from_[heads_[k]], 0);
  }

  Grid& grid_;
  Budget budget_;
  Cells heads_;
  Cells found_;
  std::vector<int> sides_;      // The sides from which each head was entered.
  std::vector<int> came_from_;  // The same by cell, and all 0 between steps.
};

}  // namespace word_search::detail
