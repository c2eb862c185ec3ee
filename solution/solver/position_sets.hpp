// Position sets: for each position, the cells that could stand there. Every path obeys their three
// rules: neighbouring positions have neighbouring cells, a letter in mid-word has two different
// neighbours, and no two positions share a cell. A cut costs a few set operations, and can be
// taken back.
//
// The sets are for paths that start on one given colour. So each set has cells of one colour, and
// cell c can be bit c / 2. A position with one cell is pinned; with more, it is loose.
#pragma once

#include <vector>

#include "cell_set.hpp"
#include "grid.hpp"

namespace word_search::detail {

template <class Set>
class PositionSets {
 public:
  PositionSets(const Grid& grid, int colour) : grid_(grid), colour_(colour), spots_(grid.length) {
    WORD_SEARCH_ASSERT(grid.size <= 2 * Set::kCapacity);
    for (int i = 0; i < length(); ++i) {
      for (const int cell : grid.cells_for(i)) {
        if (cell % 2 == colour_of(i)) spots_[i].cells.add(cell / 2);
      }
      spots_[i].size = cells(i).size();
    }
  }

  const Grid& grid() const { return grid_; }
  int length() const { return grid_.length; }
  const Set& cells(int i) const { return spots_[i].cells; }
  int size(int i) const { return spots_[i].size; }
  int colour_of(int i) const { return (i + colour_) & 1; }
  bool is_loose(int i) const { return i >= 0 && i < length() && size(i) > 1; }
  int pinned_cell(int i) const { return 2 * cells(i).first() + colour_of(i); }
  Budget cuts() const { return cuts_; }     // How often a set has shrunk.
  int emptied() const { return emptied_; }  // The position that last ran out of cells.

  // The cells with a neighbour in `set`, or with two. The set's own cells have `colour`.
  Set beside(const Set& set, int colour, bool two = false) const {
    const Set right = colour == 1 ? set << 1 : set;
    const Set left = right >> 1;
    const Set up = left >> (grid_.stride / 2);
    const Set down = right << (grid_.stride / 2);
    return two ? in_two_of(left, right, up, down) : left | right | up | down;
  }

  // Each returns false if position i is left with no cell.
  bool keep(int i, const Set& kept) {
    return (cells(i) - kept).empty() || cut_to(i, cells(i) & kept);
  }
  bool drop(int i, const Set& lost) {
    return (cells(i) & lost).empty() || cut_to(i, cells(i) - lost);
  }

  // Applies the rules until no set changes. False if a set runs out.
  bool spread() {
    Budget before = 0;
    do {
      before = cuts_;
      for (int i = length() - 1; i > 0; --i) {
        if (spots_[i].has_news && !spread_from(i)) return false;
      }
      for (int i = 0; i < length(); ++i) {
        if (spots_[i].has_news && !spread_from(i)) return false;
      }
    } while (cuts_ != before);
    return true;
  }

  Budget saved_bytes() const { return saved_cells_ * sizeof(int) + trail_.size() * sizeof(Saved); }

  // take_back() undoes every cut since its mark().
  void mark() { ++level_; }
  void take_back() {
    WORD_SEARCH_ASSERT(level_ > 0);
    while (!trail_.empty() && spots_[trail_.back().position].level == level_) {
      spots_[trail_.back().position] = trail_.back().spot;
      saved_cells_ -= trail_.back().spot.size;
      trail_.pop_back();
    }
    --level_;
  }

 private:
  struct Spot {
    Set cells;
    int size = 0;
    int level = 0;         // The number of marks when it last changed.
    bool has_news = true;  // It has changed since the rules last saw it.
  };
  struct Saved {
    int position;
    Spot spot;
  };

  bool cut_to(int i, const Set& rest) {
    if (spots_[i].level != level_) {
      trail_.push_back({i, spots_[i]});
      saved_cells_ += size(i);
    }
    spots_[i] = {rest, rest.size(), level_, true};
    ++cuts_;
    if (size(i) == 0) emptied_ = i;
    return size(i) > 0;
  }

  bool spread_from(int i) {
    spots_[i].has_news = false;
    const Set reach = beside(cells(i), colour_of(i));
    for (const int next : {i - 1, i + 1}) {
      if (next < 0 || next >= length()) continue;
      if (!keep(next, reach)) return false;
      const int far = 2 * next - i;
      if (far < 0 || far >= length() || grid_.word[far] != grid_.word[i]) continue;
      if (!keep(next, beside(cells(i) | cells(far), colour_of(i), true))) return false;
    }
    if (size(i) != 1) return true;
    const int bit = cells(i).first();
    for (int other = i % 2; other < length(); other += 2) {
      if (other != i && cells(other).has(bit) && !drop(other, cells(i))) return false;
    }
    return true;
  }

  const Grid& grid_;
  int colour_;
  std::vector<Spot> spots_;
  std::vector<Saved> trail_;  // Each spot as it was before its first cut at each level.
  Budget saved_cells_ = 0;
  int level_ = 0;
  Budget cuts_ = 0;
  int emptied_ = 0;
};

}  // namespace word_search::detail
