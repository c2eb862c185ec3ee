// Fences. A wall is the edge, a cell that no position can use, or a finished piece of the path. A
// stretch of path that leaves a wall and comes back to it is a fence, with an arc of that wall on
// each side. In the plane no other stretch can cross it. So a stretch that touches one arc loses
// the other, and all that is on the far side wherever the fence runs. A fence costs a walk round
// its wall, two floods and O(letters) set operations.
#pragma once

#include <array>

#include "position_sets.hpp"

namespace word_search::detail {

template <class Set>
class Fences {
 public:
  explicit Fences(PositionSets<Set>& sets) : sets_(sets) {
    for (int i = 0; i < sets.length(); ++i) {
      if (sets.is_loose(i - 1) || sets.is_loose(i) || sets.is_loose(i + 1)) add_cells(open_, i);
    }
  }

  // Tries each stretch that starts at a pinned position, until one cuts. False if a set runs out.
  bool cut() {
    const Budget before = sets_.cuts();
    for (int i = 0; i < sets_.length() && sets_.cuts() == before; ++i) {
      if (!sets_.is_loose(i) && sets_.is_loose(i + 1) && !cut_by_fence_from(i)) return false;
    }
    return true;
  }

 private:
  using Area = std::array<Set, 2>;  // Cells of both colours.

  static bool has(const Area& area, int cell) { return area[cell & 1].has(cell >> 1); }

  void add_cells(Area& area, int i) const {
    area[sets_.colour_of(i)] = area[sets_.colour_of(i)] | sets_.cells(i);
  }

  bool is_pinned_in(const Area& area, int i) const {
    return sets_.size(i) == 1 && !(sets_.cells(i) & area[sets_.colour_of(i)]).empty();
  }

  // The open cells met from `at` to `goal` with one hand on the wall. around() goes clockwise.
  Area along_wall(int at, int goal) const {
    constexpr int kTurnLeft = 3;
    Area met;
    int way = 0;
    while (way < 4 && has(open_, sets_.grid().around(at)[way])) ++way;
    while (!has(met, goal)) {
      const int next = sets_.grid().around(at)[way % 4];
      if (has(open_, next)) {
        at = next;
        met[at & 1].add(at >> 1);
        way += kTurnLeft;
      } else {
        ++way;
      }
    }
    return met;
  }

  // All that can be reached from `side` without stepping out of a cell of `band`.
  Area flooded(Area side, const Area& band) const {
    while (true) {
      side[1] = side[1] | (sets_.beside(side[0] - band[0], 0) & open_[1]);
      const Set more = (sets_.beside(side[1] - band[1], 1) & open_[0]) - side[0];
      if (more.empty()) return side;
      side[0] = side[0] | more;
    }
  }

  bool cut_by_fence_from(int first) {
    const int start = sets_.pinned_cell(first);
    const Area wall = along_wall(start, start);
    int last = first + 1;
    while (last < sets_.length() && !is_pinned_in(wall, last)) ++last;
    if (last == sets_.length()) return true;  // It does not come back.
    if (!sets_.is_loose(last - 1) && !has(open_, sets_.pinned_cell(last - 1))) return true;

    Area band;  // Wherever the fence may run.
    for (int i = first; i <= last; ++i) add_cells(band, i);
    const Area arc = along_wall(start, sets_.pinned_cell(last));
    const Area other_arc = {wall[0] - arc[0], wall[1] - arc[1]};
    const Area near_side = flooded(arc, band);
    const Area far_side = flooded(other_arc, band);

    // Down the word and up again: a position that touches the wall decides for those that follow.
    const Area* lost = nullptr;
    for (int step = 1 - sets_.length(); step < sets_.length(); ++step) {
      const int i = step < 0 ? -step : step;
      if (i == first || i == last) {
        lost = nullptr;
      } else if (is_pinned_in(wall, i)) {
        lost = is_pinned_in(arc, i) ? &far_side : &near_side;
      }
      if (lost != nullptr && !sets_.drop(i, (*lost)[sets_.colour_of(i)])) return false;
    }
    return true;
  }

  PositionSets<Set>& sets_;
  Area open_;  // Where a step that is not yet known can start or end. The rest is wall.
};

}  // namespace word_search::detail
