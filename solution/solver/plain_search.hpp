// Plain backtracking from the rarer end, as in pruned.hpp, but able to stop and carry on. It tries
// the same cells in the same order, so it never needs more steps than that file does. This is what
// gives the portfolio its guarantee.
//
// On a large board with many paths, one order of the directions may find a path at once where
// another is lost in a dead end for ever. So it comes in both of the usual orders.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "grid.hpp"

namespace word_search::detail {

class PlainSearch {
 public:
  enum Order { kDownUpRightLeft, kRightLeftDownUp };

  PlainSearch(Grid& grid, bool is_backwards, Order order)
      : grid_(grid), word_(grid.word), free_(grid.letters) {
    if (is_backwards) std::reverse(word_.begin(), word_.end());
    const int first = order == kDownUpRightLeft ? grid.row_step : grid.col_step;
    const int second = order == kDownUpRightLeft ? grid.col_step : grid.row_step;
    offsets_ = {first, -first, second, -second};
  }

  // The budget counts cells that are added to the path. A call carries on where the last stopped.
  Answer run(Budget budget) {
    for (; budget > 0; --budget) {
      while (depth_ > 0 && untried_[depth_ - 1] == 0) step_back();
      const int cell = depth_ > 0 ? next_neighbour() : next_start();
      if (cell == kNone) return kNo;
      path_[depth_] = cell;
      ++depth_;
      if (depth_ == grid_.length) return grid_.take_path(path_);
      free_[cell] = kEmpty;
      untried_[depth_ - 1] = ways_on(cell);
    }
    return kUnknown;
  }

 private:
  static constexpr int kNone = -1;

  // The cells with the first letter, in the order in which the board is read.
  int next_start() {
    for (; row_ < grid_.rows; ++row_) {
      while (col_ < grid_.cols) {
        const int cell = grid_.cell_at(row_, col_);
        ++col_;
        if (free_[cell] == word_[0]) return cell;
      }
      col_ = 0;
    }
    return kNone;
  }

  // A bit for each offset that leads to the next letter.
  Byte ways_on(int cell) const {
    const auto fits = [&](int k) { return (free_[cell + offsets_[k]] == word_[depth_]) << k; };
    return static_cast<Byte>(fits(0) | fits(1) | fits(2) | fits(3));
  }

  int next_neighbour() {
    Byte& untried = untried_[depth_ - 1];
    const int k = first_direction(untried);
    untried &= untried - 1;
    return path_[depth_ - 1] + offsets_[k];
  }

  void step_back() {
    --depth_;
    free_[path_[depth_]] = word_[depth_];
  }

  Grid& grid_;
  Word word_;
  std::vector<Letter> free_;  // The grid's letters, with the path's cells emptied.
  std::array<int, kDirections> offsets_ = {};
  Cells path_ = Cells(grid_.length);
  std::vector<Byte> untried_ = std::vector<Byte>(grid_.length);  // The ways on, by position.
  int depth_ = 0;                                                // The number of cells on the path.
  int row_ = 0;  // Where to look for the next start.
  int col_ = 0;
};

}  // namespace word_search::detail
