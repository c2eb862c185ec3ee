// Backtracking in the order of Warnsdorff's rule, which is known from the knight's tour: step first
// to the cell with the fewest free neighbours. The path then hugs the walls and leaves no holes
// behind, so a word that covers a million cells is often laid with no step back.
//
//   1 2 3     From the corner, the path follows the edge, where cells have fewer free neighbours,
//   8 9 4     and takes the middle last.
//   7 6 5
//
// The rule only orders the steps, so no path is lost. The path grows both ways from any position,
// its anchor. There is no recursion, and the memory is linear in the input.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "grid.hpp"

namespace word_search::detail {

class WarnsdorffSearch {
 public:
  // The styles break ties in different ways: away from the start, or towards one of the four sides.
  static constexpr int kStyles = 5;
  static constexpr int kUnordered = -1;  // A style that does without the rule.

  // A start is skipped after `patience` steps back with no progress. A run ends after a few skips,
  // or when all runs together have taken `budget` steps back.
  WarnsdorffSearch(Grid& grid, int style, Budget patience, Budget budget)
      : grid_(grid), style_(style), patience_(patience), budget_(budget), free_(grid.letters) {}

  Answer run(int anchor, Cells starts) {
    anchor_ = anchor;
    deepest_ = 0;
    int skipped = 0;
    // Corners come first, as a word that covers the board is most easily laid from one.
    std::partition(starts.begin(), starts.end(),
                   [&](int cell) { return blocked_sides(cell) >= 2; });
    for (const int start : starts) {
      if (free_[start] == kEmpty) continue;
      const Answer answer = run_from(start);
      if (answer == kYes) return answer;
      if (answer == kUnknown) ++skipped;
      if (skipped == kMaxSkipped || budget_ < 0) return kUnknown;
    }
    return skipped == 0 ? kNo : kUnknown;
  }

  // From an end of the word, and then from the position where that got stuck.
  Answer run_from_end(int end) {
    const Answer answer = run(end, grid_.cells_for(end));
    if (answer != kUnknown) return answer;
    return run(stuck_at(), grid_.cells_for(stuck_at()));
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

  int blocked_sides(int cell) const {
    int blocked = 0;
    for (const int next : grid_.around(cell)) blocked += free_[next] == kEmpty;
    return blocked;
  }

  std::int64_t tie_break(int cell) const {
    const std::int64_t y = cell / grid_.stride - grid_.path[anchor_] / grid_.stride;
    const std::int64_t x = cell % grid_.stride - grid_.path[anchor_] % grid_.stride;
    const std::int64_t by_style[kStyles] = {y * y + x * x, -y, -x, y, x};
    return by_style[style_];
  }

  bool is_better(int cell, int other) const {
    const int lead = blocked_sides(cell) - blocked_sides(other);
    return lead != 0 ? lead > 0 : tie_break(cell) > tie_break(other);
  }

  // The best step comes last, so it is tried first.
  void add_steps() {
    const int i = position(depth_);
    const int first = size_of(todo_);
    for (const int next : grid_.around(grid_.path[i < anchor_ ? i + 1 : i - 1])) {
      if (free_[next] == grid_.word[i]) todo_.push_back({depth_, next});
    }
    for (int k = first + 1; style_ != kUnordered && k < size_of(todo_); ++k) {
      if (is_better(todo_[k - 1].cell, todo_[k].cell)) std::swap(todo_[k - 1], todo_[k]);
    }
  }

  void retreat_to(int depth) {
    while (depth_ > depth) {
      --depth_;
      ++idle_steps_;
      --budget_;
      const int cell = grid_.path[position(depth_)];
      free_[cell] = grid_.letters[cell];
    }
  }

  Answer run_from(int start) {
    idle_steps_ = 0;
    todo_.clear();
    todo_.push_back({0, start});
    while (!todo_.empty() && idle_steps_ <= patience_ && budget_ >= 0) {
      const Step step = todo_.back();
      todo_.pop_back();
      retreat_to(step.depth);
      grid_.path[position(depth_)] = step.cell;
      free_[step.cell] = kEmpty;
      ++depth_;
      if (depth_ == grid_.length) return kYes;
      if (depth_ > deepest_) idle_steps_ = 0;
      deepest_ = std::max(deepest_, depth_);
      add_steps();
    }
    retreat_to(0);
    return todo_.empty() ? kNo : kUnknown;
  }

  Grid& grid_;
  int style_;
  Budget patience_;
  Budget budget_;
  std::vector<Letter> free_;  // The grid's letters, with the path's cells emptied.
  std::vector<Step> todo_;
  int anchor_ = 0;
  int depth_ = 0;  // The number of cells on the path.
  int deepest_ = 0;
  Budget idle_steps_ = 0;  // Steps back since the path was last longer than ever before.
};

}  // namespace word_search::detail
