// Reach: follow all ways through the word at once, as lists of cells. They may use a cell twice but
// never step straight back, so every path is among them. Among three letters or more nearly all die
// out soon, and the rest name a few cells for each position. Costs the sum of the lists.
#pragma once

#include <vector>

#include "grid.hpp"

namespace word_search::detail {

class Reach {
 public:
  Reach(Grid& grid, Budget budget) : grid_(grid), budget_(budget), came_from_(grid.size) {}

  // The cells where the word can end: those that the ways get to, if the budget lasts.
  Cells go_forwards() {
    heads_ = grid_.cells_for(0);
    sides_.assign(heads_.size(), kAnySide);
    for (int i = 1; i < grid_.length && budget_ >= 0; ++i) advance(grid_.word[i]);
    return budget_ >= 0 ? heads_ : grid_.cells_for(grid_.length - 1);
  }

  // After that, sets the grid's `reached`, if the budget lasts.
  void go_back() {
    sides_.assign(heads_.size(), kAnySide);
    std::vector<Cells> reached(grid_.length);
    for (int i = grid_.length - 1; i >= 0 && budget_ >= 0; --i) {
      reached[i] = heads_;
      if (i > 0) advance(grid_.word[i - 1]);
    }
    if (budget_ >= 0) grid_.reached.swap(reached);
  }

 private:
  using Sides = std::uint16_t;
  static constexpr Sides kAnySide = kSideSets - 1;

  // It has no branches, as they could not be predicted.
  void advance(Letter letter) {
    budget_ -= size_of(heads_);
    found_.resize(4 * heads_.size());
    int count = 0;
    for (int k = 0; k < size_of(heads_); ++k) {
      const std::array<int, 4> around = grid_.around(heads_[k]);
      const int sides = sides_[k];
#pragma GCC unroll 4
      for (int way = 0; way < 4; ++way) {
        const int next = around[way];
        const int fits = (grid_.letters[next] == letter) & (sides != 1 << way);
        found_[count] = next;
        count += fits & (came_from_[next] == 0);
        came_from_[next] |= fits << (way ^ 2);
      }
    }
    heads_.assign(found_.begin(), found_.begin() + count);
    sides_.resize(count);
    for (int k = 0; k < count; ++k) sides_[k] = std::exchange(came_from_[heads_[k]], 0);
  }

  Grid& grid_;
  Budget budget_;
  Cells heads_;
  Cells found_;
  std::vector<Sides> sides_;      // From which each head was entered.
  std::vector<Sides> came_from_;  // The same by cell, and all 0 between steps.
};

}  // namespace word_search::detail
