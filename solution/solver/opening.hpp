// The opening: short searches that answer most large inputs before anything costly is built. It
// costs O(cells + letters).
//
// Plain backtracking goes first, and has another turn after each costlier attempt. So an input that
// it finds easy never waits long for the others.
#pragma once

#include "plain_search.hpp"
#include "reachability.hpp"
#include "warnsdorff.hpp"

namespace word_search::detail {

class Opening {
 public:
  Opening(Grid& grid, PlainSearch& plain) : grid_(grid), plain_(plain) {}

  // On a mixed board no letter is common (counting.hpp), so reachability pays.
  Answer run(bool is_mixed) {
    Answer answer = plain_.run(kLeastSteps + grid_.length + grid_.size / kCellsASpareStep);
    if (answer != kUnknown) return answer;
    const bool uses_reachability = is_mixed && grid_.length <= kMaxLayers;
    answer = uses_reachability ? search_reachable_cells() : search_from_front(kPatience);
    if (answer != kUnknown) return answer;
    return plain_.run(grid_.size);
  }

 private:
  // On any board, a search may take so many steps: they last only a few microseconds.
  static constexpr Budget kLeastSteps = 1024;
  // A spare step for so many cells takes about as long as reading the board.
  static constexpr int kCellsASpareStep = 8;
  static constexpr int kMaxLayers = 1 << 13;  // Reachability keeps a list for each letter.

  // Warnsdorff's rule gives up a start after so many steps back. That is enough to find where the
  // word gets stuck. On a mixed board it has as many for each letter, and then finds most words.
  static constexpr Budget kPatience = 32;
  static constexpr int kStyle = 0;  // Ties are broken away from the start.

  WarnsdorffSearch warnsdorff(int style, Budget patience) {
    return {grid_, style, patience, kLeastSteps + grid_.size};
  }

  Answer search_from_front(Budget patience) { return warnsdorff(kStyle, patience).run_from_end(0); }

  // Searches back from the cells where the word can end, and then forwards through the cells that
  // both passes of reachability leave.
  Answer search_reachable_cells() {
    const Budget patience = kPatience * grid_.length;
    Reachability reachability(grid_, Reachability::budget_for(grid_));
    const Cells ends = reachability.go_forwards();
    Answer answer = warnsdorff(WarnsdorffSearch::kUnordered, patience).run(grid_.length - 1, ends);
    if (answer == kUnknown) answer = plain_.run(grid_.size);
    if (answer != kUnknown) return answer;
    reachability.go_back();
    return search_from_front(patience);
  }

  Grid& grid_;
  PlainSearch& plain_;
};

}  // namespace word_search::detail
