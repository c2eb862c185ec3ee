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
      const int cell = next_cell();
      if (cell == kNone) return kNo;
      path_[depth_] = cell;
      tried_[depth_] = 0;
      free_[cell] = kEmpty;
      ++depth_;
      if (depth_ == grid_.length) return grid_.take_path(path_);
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

  // A free neighbour of the path's last cell that has the next letter, and has not been tried.
  int next_neighbour() {
    const int last = depth_ - 1;
    const int cell = path_[last];
    const Letter letter = word_[depth_];
    for (int k = tried_[last]; k < kDirections; ++k) {
      if (free_[cell + offsets_[k]] != letter) continue;
      tried_[last] = k + 1;
      return cell + offsets_[k];
    }
    return kNone;
  }

  // Steps back as far as it must to find the next cell to try.
  int next_cell() {
    while (depth_ > 0) {
      const int cell = next_neighbour();
      if (cell != kNone) return cell;
      step_back();
    }
    return next_start();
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
  std::vector<Byte> tried_ = std::vector<Byte>(grid_.length);  // How many directions, by position.
  int depth_ = 0;                                              // The number of cells on the path.
  int row_ = 0;                                                // Where to look for the next start.
  int col_ = 0;
};

}  // namespace word_search::detail
