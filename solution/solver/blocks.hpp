// A bound on a path's length from articulation points and blocks (biconnected components).
//
// An articulation point is a cell whose removal would cut the board in two, like a door. A block is
// a piece that no such cell cuts, like a room. A path cannot come back through a door, so the
// blocks that it visits form a chain in the block-cut tree, and within each block the colours
// alternate. The best chain bounds the word's length.
//
//   a a a a a     Each of the three legs is behind an articulation point. A path has two ends, so
//   a x a x a     it enters two legs at most, and cannot cover more than 9 of these 11 cells.
//   a x a x a
//
// Tarjan's depth-first search finds the blocks, deepest first, in O(cells). See "Finding
// articulation points in a graph" at cp-algorithms.com.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "grid.hpp"

namespace word_search::detail {

class Blocks {
 public:
  explicit Blocks(const Grid& grid) : offsets_(grid.around(0)), visits_(grid.size) {}

  // Finds the blocks of the component of `root`. can_step(from, to) says which neighbours count.
  template <class CanStep>
  void explore(int root, const CanStep& can_step) {
    component_.clear();
    pending_.clear();
    longest_ = 1;
    enter(root, kNone);
    int cell = root;
    while (true) {
      const int child = next_child(cell, can_step);
      if (child != kNone) {
        enter(child, cell);
        cell = child;
        continue;
      }
      if (cell == root) return;
      const Visit& visit = visits_[cell];
      Visit& parent = visits_[visit.parent];
      parent.low = std::min(parent.low, visit.low);
      const bool is_cut_off_by_parent = visit.low >= parent.order;
      if (is_cut_off_by_parent) close_block(visit.parent, cell);
      cell = visit.parent;
    }
  }

  bool has_explored(int cell) const { return visits_[cell].order != 0; }

  // These are about the component that was explored last. No path in it has more cells than
  // longest_path(), and none takes more steps from its root than most_steps_from_root().
  const Cells& component() const { return component_; }
  int longest_path() const { return longest_; }
  int most_steps_from_root() const { return visits_[component_[0]].beyond; }
  void forget_component() {
    for (const int cell : component_) visits_[cell].order = 0;
  }

 private:
  static constexpr int kNone = -1;

  struct Visit {
    int order = 0;   // The discovery time.
    int low = 0;     // The low-link: the least order beside this cell or a descendant.
    int parent = 0;  // The cell from which the search came here.
    int tried = 0;   // The number of directions tried so far.
    int beyond = 0;  // The most cells that a path can add in the blocks below this cell.
  };

  void enter(int cell, int parent) {
    component_.push_back(cell);
    pending_.push_back(cell);
    visits_[cell] = {size_of(component_), size_of(component_), parent};
  }

  // The next neighbour that has not been visited. Those that have lower the cell's low-link.
  template <class CanStep>
  int next_child(int cell, const CanStep& can_step) {
    Visit& visit = visits_[cell];
    while (visit.tried < kDirections) {
      const int next = cell + offsets_[visit.tried];
      ++visit.tried;
      if (!can_step(cell, next)) continue;
      if (!has_explored(next)) return next;
      visit.low = std::min(visit.low, visits_[next].order);
    }
    return kNone;
  }

  // The block consists of its `door`, of `first`, and of the pending cells that came after that. A
  // chain through it enters at one of its cells and leaves at another.
  void close_block(int door, int first) {
    int cells[2] = {0, 0};  // By colour.
    ++cells[door % 2];
    int begin = size_of(pending_);
    do {
      --begin;
      ++cells[pending_[begin] % 2];
    } while (pending_[begin] != first);
    const auto across = [&](int from, int to) {  // The most cells between ends of these colours.
      if (from != to) return 2 * std::min(cells[0], cells[1]);
      return 2 * std::min(cells[from] - 1, cells[1 - from]) + 1;
    };
    int best[2] = {INT32_MIN, INT32_MIN};  // The highest `beyond` so far, by colour.
    best[door % 2] = visits_[door].beyond;
    while (size_of(pending_) > begin) {
      const int colour = pending_.back() % 2;
      const int beyond = visits_[pending_.back()].beyond;
      pending_.pop_back();
      for (const int from : {0, 1}) {
        longest_ = std::max(longest_, best[from] + across(from, colour) + beyond);
      }
      best[colour] = std::max(best[colour], beyond);
      visits_[door].beyond = std::max(visits_[door].beyond, across(door % 2, colour) - 1 + beyond);
    }
  }

  std::array<int, kDirections> offsets_;
  std::vector<Visit> visits_;
  Cells component_;
  Cells pending_;  // Cells that are not in a block yet.
  int longest_ = 1;
};

}  // namespace word_search::detail
