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

class Planarity {
 public:
  // On larger boards the rule costs more than it saves.
  static bool takes(const Grid& grid) { return grid.size <= kMaxCells; }

  explicit Planarity(Domains& domains) : domains_(domains), words_(words_for(domains.grid())) {
    WORD_SEARCH_ASSERT(takes(domains.grid()));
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
  static constexpr int kMaxCells = 1024;  // A board of 30x30, with its border.

  // Cells of both colours. Each colour has a bitset with a margin, as Neighbourhood needs.
  class Area {
   public:
    Bits* of(int colour) { return &words_[colour][kMargin]; }
    const Bits* of(int colour) const { return &words_[colour][kMargin]; }
    bool has(unsigned cell) const { return has_bit(of(cell % 2), cell / 2); }
    void add(unsigned cell) { set_bit(of(cell % 2), cell / 2); }

   private:
    static constexpr int kMargin = 1;
    Bits words_[2][kMargin + kMaxCells / 2 / kWordBits + kMargin] = {};
  };

  void add_cells(Area& area, int i) const {
    Bits* words = area.of(domains_.colour_of(i));
    const Span span = domains_.cells().span(i);
    for (int k = span.begin; k < span.end; ++k) words[k] |= *domains_.cells().words(i, k);
  }

  Area without(Area area, const Area& other) const {
    for (const int colour : {0, 1}) {
      for (int k = 0; k < words_; ++k) area.of(colour)[k] &= ~other.of(colour)[k];
    }
    return area;
  }

  bool is_fixed_in(const Area& area, int i) const {
    return domains_.size(i) == 1 && area.has(domains_.fixed_cell(i));
  }

  // Wall following: the open cells met from `at` to `goal` with the left hand on the wall.
  Area along_wall(int at, int goal) const {
    constexpr unsigned kTurnLeft = kDirections - 1;  // Three quarter turns clockwise.
    const std::array<int, kDirections> offsets = domains_.grid().around(0);
    Area met;
    unsigned direction = 0;
    while (direction < kDirections && open_.has(at + offsets[direction])) ++direction;
    do {
      while (!open_.has(at + offsets[direction % kDirections])) ++direction;
      at += offsets[direction % kDirections];
      met.add(at);
      direction += kTurnLeft;
    } while (at != goal);
    return met;
  }

  // A flood fill: all that can be reached from `side` without stepping out of a cell of `band`.
  Area flooded(Area side, const Area& band) const {
    Area sources = without(side, band);
    Bits grown = 0;
    do {
      grown = 0;
      for (const int colour : {1, 0}) {
        const Neighbourhood neighbourhood(1 - colour, domains_.grid().stride);
        for (int k = 0; k < words_; ++k) {
          const Neighbours beside = neighbourhood.at(sources.of(1 - colour) + k);
          const Bits more = beside.of_any() & open_.of(colour)[k] & ~side.of(colour)[k];
          side.of(colour)[k] |= more;
          sources.of(colour)[k] |= more & ~band.of(colour)[k];
          grown |= more;
        }
      }
    } while (grown != 0);
    return side;
  }

  bool separate_from(int first) {
    const int start = domains_.fixed_cell(first);
    const Area wall = along_wall(start, start);
    int last = first + 1;
    while (last < domains_.length() && !is_fixed_in(wall, last)) ++last;
    if (last == domains_.length()) return true;  // It does not come back.
    const bool arrives_through_wall =
        !domains_.is_open(last - 1) && !open_.has(domains_.fixed_cell(last - 1));
    if (arrives_through_wall) return true;

    Area band;  // Wherever the stretch may run.
    for (int i = first; i <= last; ++i) add_cells(band, i);
    const Area arc = along_wall(start, domains_.fixed_cell(last));
    const Area near_side = flooded(arc, band);
    const Area far_side = flooded(without(wall, arc), band);

    // Down the word and up again: a position that touches the wall decides for those that follow.
    const Area* lost = nullptr;
    for (int step = 1 - domains_.length(); step < domains_.length(); ++step) {
      const int i = step < 0 ? -step : step;
      if (i == first || i == last) {
        lost = nullptr;
      } else if (is_fixed_in(wall, i)) {
        lost = is_fixed_in(arc, i) ? &far_side : &near_side;
      }
      if (lost != nullptr && !domains_.remove_all(i, lost->of(domains_.colour_of(i)))) return false;
    }
    return true;
  }

  Domains& domains_;
  int words_;  // In the bitset of one colour.
  Area open_;  // Where a step that is not yet known can start or end. The rest is wall.
};

}  // namespace word_search::detail
