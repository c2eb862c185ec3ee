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

  Walk(Grid& grid, int anchor, int style)
      : grid_(grid), anchor_(anchor), style_(style), free_(grid.letters) {}

  Answer run(Budget budget) {
    std::vector<int> starts;
    for (int cell = 0; cell < grid_.size; ++cell) {
      if (grid_.fits(cell, anchor_)) starts.push_back(cell);
    }
    std::partition(starts.begin(), starts.end(), [&](int cell) { return shut_sides(cell) >= 2; });
    Answer answer = Answer::kNo;
    for (const int start : starts) {
      if (steps_ > budget) return Answer::kUnknown;
      answer = std::max(answer, run_from(start, steps_ + (budget - steps_) / kShare));
      if (answer == Answer::kYes) break;
    }
    return answer;
  }

  // The position that the longest attempt could not fill. It is often a rare letter.
  int stuck_at() const { return position(deepest_); }

 private:
  static constexpr int kShare = 4;  // One start gets at most 1/kShare of the budget that is left.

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
      if (free_[next] != grid_.word[i]) continue;
      todo_.push_back({depth_, next});
      const int added = size_of(todo_) - 1;
      if (added > first && is_better(todo_[added - 1].cell, next)) {
        std::swap(todo_[added - 1], todo_[added]);
      }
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

  // Only steps back are counted, so a walk that meets no dead end is never stopped.
  Answer run_from(int start, Budget limit) {
    todo_.assign(1, {0, start});
    while (!todo_.empty() && steps_ <= limit) {
      const Step step = todo_.back();
      todo_.pop_back();
      retreat_to(step.depth);
      grid_.path[position(depth_)] = step.cell;
      free_[step.cell] = kEmpty;
      ++depth_;
      if (depth_ == grid_.length) return Answer::kYes;
      deepest_ = std::max(deepest_, depth_);
      add_steps();
    }
    retreat_to(0);
    return todo_.empty() ? Answer::kNo : Answer::kUnknown;
  }

  Grid& grid_;
  int anchor_;
  int style_;
  std::vector<Letter> free_;  // The grid's letters, with the path's cells emptied.
  std::vector<Step> todo_;
  int depth_ = 0;  // The number of cells on the path.
  int deepest_ = 0;
  Budget steps_ = 0;
};

}  // namespace word_search::detail
