// A constraint from planarity (the Jordan curve theorem): a path cannot cross itself.
//
//   a a b a a     The word is "baaaaacaaadaaaaae". Every letter has room. But however the stretch
//   a a a a a     from b to c winds, it separates d from e.
//   d a a a e
//   a a a a a
//   a a c a a
//
// A wall is the board's edge, a cell that no position can use, or a finished piece of the path. A
// stretch of path that leaves a wall and comes back to it has an arc of that wall on each side.
// Another stretch that touches one arc therefore loses the other arc, and all cells that are on
// the far side wherever the first stretch runs.
//
// Each stretch costs a walk round its wall, two flood fills and O(letters) set operations.
#pragma once

#include <array>

#include "domains.hpp"

namespace word_search::detail {

template <class Set>
class Planarity {
 public:
  explicit Planarity(Domains<Set>& domains) : domains_(domains) {
    for (int i = 0; i < domains.length(); ++i) {
      if (domains.is_open(i - 1) || domains.is_open(i) || domains.is_open(i + 1))
        add_cells(open_, i);
    }
  }

  // Tries each stretch that starts at a fixed position, until one reduces a domain.
  // False if a domain runs out.
  bool propagate() {
    const Budget before = domains_.reductions();
    for (int i = 0; i < domains_.length() && domains_.reductions() == before; ++i) {
      const bool starts_a_stretch = !domains_.is_open(i) && domains_.is_open(i + 1);
      if (starts_a_stretch && !separate_from(i)) return false;
    }
    return true;
  }

 private:
  using Area = std::array<Set, 2>;  // Cells of both colours.

  static bool has(const Area& area, int cell) { return area[cell & 1].has(cell >> 1); }

  void add_cells(Area& area, int i) const {
    area[domains_.colour_of(i)] = area[domains_.colour_of(i)] | domains_.cells(i);
  }

  Set beside(const Set& cells, int colour) const {
    return Neighbours<Set>(cells, colour, domains_.grid().stride).of_any();
  }

  bool is_fixed_in(const Area& area, int i) const {
    return domains_.size(i) == 1 && !(domains_.cells(i) & area[domains_.colour_of(i)]).empty();
  }

  // Wall following: the open cells met from `at` to `goal` with the left hand on the wall.
  Area along_wall(int at, int goal) const {
    constexpr unsigned kTurnLeft = kDirections - 1;  // Three quarter turns clockwise.
    const std::array<int, kDirections> offsets = domains_.grid().around(0);
    Area met;
    unsigned direction = 0;
    while (direction < kDirections && has(open_, at + offsets[direction])) ++direction;
    do {
      while (!has(open_, at + offsets[direction % kDirections])) ++direction;
      at += offsets[direction % kDirections];
      met[at & 1].add(at >> 1);
      direction += kTurnLeft;
    } while (at != goal);
    return met;
  }

  // A flood fill: all that can be reached from `side` without stepping out of a cell of `band`.
  Area flooded(Area side, const Area& band) const {
    while (true) {
      side[1] = side[1] | (beside(side[0] - band[0], 0) & open_[1]);
      const Set more = (beside(side[1] - band[1], 1) & open_[0]) - side[0];
      if (more.empty()) return side;
      side[0] = side[0] | more;
    }
  }

  bool separate_from(int first) {
    const int start = domains_.fixed_cell(first);
    const Area wall = along_wall(start, start);
    int last = first + 1;
    while (last < domains_.length() && !is_fixed_in(wall, last)) ++last;
    if (last == domains_.length()) return true;  // It does not come back.
    const bool arrives_through_wall =
        !domains_.is_open(last - 1) && !has(open_, domains_.fixed_cell(last - 1));
    if (arrives_through_wall) return true;

    Area band;  // Wherever the stretch may run.
    for (int i = first; i <= last; ++i) add_cells(band, i);
    const Area arc = along_wall(start, domains_.fixed_cell(last));
    const Area other_arc = {wall[0] - arc[0], wall[1] - arc[1]};
    const Area near_side = flooded(arc, band);
    const Area far_side = flooded(other_arc, band);

    // Down the word and up again: a position that touches the wall decides for those that follow.
    const Area* lost = nullptr;
    for (int step = 1 - domains_.length(); step < domains_.length(); ++step) {
      const int i = step < 0 ? -step : step;
      if (i == first || i == last) {
        lost = nullptr;
      } else if (is_fixed_in(wall, i)) {
        lost = is_fixed_in(arc, i) ? &far_side : &near_side;
      }
      if (lost != nullptr && !domains_.remove(i, (*lost)[domains_.colour_of(i)])) return false;
    }
    return true;
  }

  Domains<Set>& domains_;
  Area open_;  // Where a step that is not yet known can start or end. The rest is wall.
};

}  // namespace word_search::detail
