// Rooms. A door is a cell whose removal would part the board, and a room is a piece that no door
// parts. A path cannot come back through a door, so the rooms that it visits lie in a row, and in
// each the colours alternate. The best such row bounds the word's length. Tarjan's depth-first
// search finds the rooms, innermost first, in O(cells).
#pragma once

#include <algorithm>
#include <vector>

#include "counting.hpp"
#include "grid.hpp"

namespace word_search::detail {

class Rooms {
 public:
  explicit Rooms(Grid& grid) : grid_(grid), pairs_(grid.word), visits_(grid.size) {}

  // A path only steps between letters that are side by side in the word, so it stays in one region
  // of such steps. That needs a long enough row of rooms, and enough of each letter.
  void empty_poor_regions() {
    Tally needed;
    needed.add_row(grid_.word, 0);
    for (int root = 0; root < grid_.size; ++root) {
      if (grid_.letters[root] == kEmpty || visits_[root].order != 0) continue;
      explore(root);
      if (longest_ >= grid_.length) {
        Tally cells;
        for (const int cell : region_) cells.add(grid_.letters[cell], cell);
        if (cells.covers(needed)) continue;
      }
      for (const int cell : region_) grid_.letters[cell] = kEmpty;
    }
  }

 private:
  struct Visit {
    int order = 0;   // When the search came here.
    int low = 0;     // The least order that is beside this cell or one found from it.
    int ways = 0;    // The sides tried so far.
    int beyond = 0;  // The most cells that a path can add in the rooms behind this one.
  };

  void enter(int cell) {
    region_.push_back(cell);
    route_.push_back(cell);
    unsorted_.push_back(cell);
    visits_[cell] = {size_of(region_), size_of(region_)};
  }

  void explore(int root) {
    region_.clear();
    unsorted_.clear();
    longest_ = 1;
    enter(root);
    while (true) {
      const int cell = route_.back();
      Visit& visit = visits_[cell];
      if (visit.ways < 4) {
        const int next = grid_.around(cell)[visit.ways];
        ++visit.ways;
        if (!pairs_.has(grid_.letters[cell], grid_.letters[next])) continue;
        if (visits_[next].order == 0) enter(next);
        visit.low = std::min(visit.low, visits_[next].order);
        continue;
      }
      route_.pop_back();
      if (route_.empty()) return;
      Visit& parent = visits_[route_.back()];
      parent.low = std::min(parent.low, visit.low);
      if (visit.low >= parent.order) close_room(route_.back(), cell);
    }
  }

  // The room has its door, `first`, and the unsorted cells that came after that.
  void close_room(int door, int first) {
    const auto room = std::find(unsorted_.rbegin(), unsorted_.rend(), first).base() - 1;
    int cells[2] = {0, 0};  // By colour.
    ++cells[door % 2];
    for (auto cell = room; cell != unsorted_.end(); ++cell) ++cells[*cell % 2];
    const auto across = [&](int from, int to) {  // The most cells between ends of these colours.
      if (from != to) return 2 * std::min(cells[0], cells[1]);
      return 2 * std::min(cells[from] - 1, cells[1 - from]) + 1;
    };
    int best[2] = {INT32_MIN, INT32_MIN};  // The highest `beyond` so far, by colour.
    best[door % 2] = visits_[door].beyond;
    for (auto cell = room; cell != unsorted_.end(); ++cell) {
      const int colour = *cell % 2;
      const int beyond = visits_[*cell].beyond;
      for (const int from : {0, 1}) {
        longest_ = std::max(longest_, best[from] + across(from, colour) + beyond);
      }
      best[colour] = std::max(best[colour], beyond);
      visits_[door].beyond = std::max(visits_[door].beyond, across(door % 2, colour) - 1 + beyond);
    }
    unsorted_.erase(room, unsorted_.end());
  }

  Grid& grid_;
  LetterPairs pairs_;
  std::vector<Visit> visits_;
  Cells region_;
  Cells route_;      // From the root to where the search is.
  Cells unsorted_;   // Cells that are not in a room yet.
  int longest_ = 1;  // No path in the region has more cells.
};

}  // namespace word_search::detail
