// The walk: backtracking without recursion, in memory linear in the input. The path grows both ways
// from any position, its anchor. It prefers cells with few free neighbours (Warnsdorff's rule),
// which leaves no holes behind. That only orders the steps, so no path is lost.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "grid.hpp"

namespace word_search::detail {

class Walk {
 public:
  // Ties go to the cell farthest from the start or, with another `style`, to one of the four sides.
  static constexpr int kStyles = 5;
  static constexpr int kPlain = -1;  // No order at all.

  // A start is skipped after `allowance` steps back with no progress. A few skips end the walk.
  Walk(Grid& grid, int style, Budget allowance)
      : grid_(grid), style_(style), allowance_(allowance), free_(grid.letters) {}

  Answer run(int anchor, Cells starts) {
    anchor_ = anchor;
    deepest_ = 0;
    int skipped = 0;
    // Corners come first, as a word that covers the board is most easily laid from one.
    std::partition(starts.begin(), starts.end(), [&](int cell) { return shut_sides(cell) >= 2; });
    for (const int start : starts) {
      if (free_[start] == kEmpty) continue;
      const Answer answer = run_from(start);
      if (answer == kYes) return answer;
      if (answer == kUnknown) ++skipped;
      if (skipped == kMaxSkipped) return kUnknown;
    }
    return skipped == 0 ? kNo : kUnknown;
  }

  // The position that the longest attempt could not fill. It is often a rare letter.
  int stuck_at() const { return position(deepest_); }

 private:
  static constexpr int kMaxSkipped = 4;  // Enough to try each corner.

  struct Step {
    int depth;
    int cell;
  };

  // The position that is filled at `depth`: by turns after and before the anchor, while both last.
  int position(int depth) const {
    const int arm = std::min(anchor_, grid_.length - 1 - anchor_);
    if (depth > 2 * arm) return arm == anchor_ ? depth : grid_.length - 1 - depth;
    return depth % 2 == 1 ? anchor_ + (depth + 1) / 2 : anchor_ - depth / 2;
  }

  int shut_sides(int cell) const {
    int shut = 0;
    for (const int next : grid_.around(cell)) shut += free_[next] == kEmpty;
    return shut;
  }

  std::int64_t tie_break(int cell) const {
    const std::int64_t y = cell / grid_.stride - grid_.path[anchor_] / grid_.stride;
    const std::int64_t x = cell % grid_.stride - grid_.path[anchor_] % grid_.stride;
    const std::int64_t by_style[kStyles] = {y * y + x * x, -y, -x, y, x};
    return by_style[style_];
  }

  bool is_better(int cell, int other) const {
    const int lead = shut_sides(cell) - shut_sides(other);
    return lead != 0 ? lead > 0 : tie_break(cell) > tie_break(other);
  }

  // The best step comes last, so it is tried first.
  void add_steps() {
    const int i = position(depth_);
    const int first = size_of(todo_);
    for (const int next : grid_.around(grid_.path[i < anchor_ ? i + 1 : i - 1])) {
      if (free_[next] == grid_.word[i]) todo_.push_back({depth_, next});
    }
    for (int k = first + 1; style_ != kPlain && k < size_of(todo_); ++k) {
      if (is_better(todo_[k - 1].cell, todo_[k].cell)) std::swap(todo_[k - 1], todo_[k]);
    }
  }

  void retreat_to(int depth) {
    while (depth_ > depth) {
      --depth_;
      ++steps_;
      const int cell = grid_.path[position(depth_)];
      free_[cell] = grid_.letters[cell];
    }
  }

  Answer run_from(int start) {
    steps_ = 0;
    todo_.assign(1, {0, start});
    while (!todo_.empty() && steps_ <= allowance_) {
      const Step step = todo_.back();
      todo_.pop_back();
      retreat_to(step.depth);
      grid_.path[position(depth_)] = step.cell;
      free_[step.cell] = kEmpty;
      ++depth_;
      if (depth_ == grid_.length) return kYes;
      if (depth_ > deepest_) steps_ = 0;
      deepest_ = std::max(deepest_, depth_);
      add_steps();
    }
    retreat_to(0);
    return todo_.empty() ? kNo : kUnknown;
  }

  Grid& grid_;
  int style_;
  Budget allowance_;
  std::vector<Letter> free_;  // The grid's letters, with the path's cells emptied.
  std::vector<Step> todo_;
  int anchor_ = 0;
  int depth_ = 0;  // The number of cells on the path.
  int deepest_ = 0;
  Budget steps_ = 0;
};

}  // namespace word_search::detail
