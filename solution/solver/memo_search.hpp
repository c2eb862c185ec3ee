// Memoised backtracking on bitboards, for boards of up to 10x10 that a word nearly fills.
//
// The path grows both ways from the position with the fewest cells, so it has two heads. What can
// follow depends only on the heads, their positions, and the free cells that the rest of the word
// can use. So a state that has failed once is not searched again.
//
//   1 2 3     1 6 7     Both paths cover the same nine cells and end on the same one. If the word
//   6 5 4     2 5 8     cannot be finished after the first, it cannot be finished after the
//   7 8 9     3 4 9     second.
//
// Before each step it looks ahead, by four tests that every real path passes. The walks from the
// heads must reach the ends of the word. They must pass enough cells of each colour. Those cells
// must allow enough links (two_matching.hpp), and form a long enough chain of blocks (blocks.hpp).
// A step costs O(cells), and the number of steps can be exponential.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "blocks.hpp"
#include "neighbours.hpp"
#include "transposition_table.hpp"
#include "two_matching.hpp"

namespace word_search::detail {

// The cells that each position may take, for paths that start on one colour. Cell c is bit c / 2.
struct SmallDomains {
  int colour_of(int i) const { return (i + first_colour) & 1; }

  int first_colour;
  std::vector<Bits> cells;
};

class MemoSearch {
 public:
  // The cells of each colour must fit a machine word. The last row is empty, and needs no bits.
  static bool takes(const Grid& grid) { return grid.size - grid.stride <= 2 * kWordBits; }

  MemoSearch(Grid& grid, SmallDomains domains)
      : grid_(grid), domains_(std::move(domains)), reach_(grid.length), blocks_(grid) {}

  // The budget counts partial paths. A call starts afresh, but skips all that has been refuted.
  Answer run(Budget budget) {
    budget_ = budget;
    const int anchor = most_constrained();
    const Arms arms = {{{anchor, 0, -1}, {anchor, grid_.length - 1, 1}}};
    const SmallArea everywhere = {~Bits{0}, ~Bits{0}};
    if (place(anchor, domains_.cells[anchor], arms, everywhere, TwoMatching(grid_.stride))) {
      return kYes;
    }
    return budget_ < 0 ? kUnknown : kNo;
  }

 private:
  // One of the two directions in which the path grows.
  struct Arm {
    bool is_growing() const { return head != end; }
    int letters_left() const { return (end - head) * step; }

    int head;  // The last position that has a cell.
    int end;   // The last position of the word in this direction.
    int step;  // 1 or -1.
  };
  using Arms = std::array<Arm, 2>;

  struct Failure {
    Bits hash() const { return scrambled(scrambled(scrambled(heads) ^ usable[0]) ^ usable[1]); }
    bool is_same_state(const Failure& other) const {
      return heads == other.heads && usable[0] == other.usable[0] && usable[1] == other.usable[1];
    }

    SmallArea usable = {};  // A real state has some.
    Bits heads = 0;         // A byte for each head's position, and one for its cell.
  };

  int colour_of(int i) const { return domains_.colour_of(i); }
  Bits cell_of(int i) const { return Bits{1} << (grid_.path[i] / 2); }
  Neighbours neighbours(Bits cells, int colour) const {
    return neighbours_of(cells, colour, grid_.stride);
  }

  // The position with the fewest cells, and among those the nearest to an end of the word.
  int most_constrained() const {
    const auto rank = [&](int i) {
      return std::pair(count(domains_.cells[i]), std::min(i, grid_.length - 1 - i));
    };
    int best = 0;
    for (int i = 1; i < grid_.length; ++i) {
      if (rank(i) < rank(best)) best = i;
    }
    return best;
  }

  // Tries each of the `options` at position i, which is a head of the `arms`.
  bool place(int i, Bits options, const Arms& arms, const SmallArea& free,
             const TwoMatching& matching) {
    for (; options != 0 && budget_ >= 0; options ^= lowest(options)) {
      grid_.path[i] = 2 * lowest_index(options) + colour_of(i);
      SmallArea rest = free;
      rest[colour_of(i)] ^= lowest(options);
      if (finish(arms, rest, matching)) return true;
    }
    return false;
  }

  bool finish(const Arms& arms, SmallArea free, TwoMatching matching) {
    if (!arms[0].is_growing() && !arms[1].is_growing()) return true;
    --budget_;
    if (!walk_out(arms[0], free) || !walk_out(arms[1], free)) return false;
    SmallArea areas[2] = {};  // The cells that each arm can use.
    if (!walk_back(arms[0], areas[0]) || !walk_back(arms[1], areas[1])) return false;
    const SmallArea usable = {areas[0][0] | areas[1][0], areas[0][1] | areas[1][1]};
    const Failure state = state_of(arms, usable);
    if (failures_.find(state) != nullptr || !has_room(arms, usable, matching)) return false;

    Arms next = arms;
    Arm& arm = steps_to_goal(next[0]) < steps_to_goal(next[1]) ? next[0] : next[1];
    arm.head += arm.step;
    const bool is_forced = !has_several(reach_[arm.head]);  // The costliest test can wait.
    if (is_forced || (has_long_chain(arms[0], areas[0]) && has_long_chain(arms[1], areas[1]))) {
      if (place(arm.head, reach_[arm.head], next, usable, matching)) return true;
    }
    if (budget_ >= 0) failures_.store(state);
    return false;
  }

  // The arm that is nearer to its next goal grows first. A goal is a position with only one cell,
  // which is where an arm is most likely to fail. Or it is the arm's end, after which its head no
  // longer matters, so that many more paths lead to the same state.
  int steps_to_goal(const Arm& arm) const {
    if (!arm.is_growing()) return grid_.length;
    int i = arm.head + arm.step;
    while (i != arm.end && has_several(reach_[i])) i += arm.step;
    return (i - arm.head) * arm.step;
  }

  // Follows all walks from the head at once, and sets `reach_`. False if they all die.
  bool walk_out(const Arm& arm, SmallArea& free) {
    Bits reach = cell_of(arm.head);
    reach_[arm.head] = reach;
    for (int i = arm.head; i != arm.end;) {
      reach = neighbours(reach, colour_of(i)).of_any();
      i += arm.step;
      reach &= domains_.cells[i] & free[colour_of(i)];
      if (reach == 0) return false;
      if (!has_several(reach)) free[colour_of(i)] ^= reach;  // Every walk needs this cell here.
      reach_[i] = reach;
    }
    return true;
  }

  // Keeps the cells that lead on to the end and have two different neighbours, and adds them to
  // `usable`. False if a position has none.
  bool walk_back(const Arm& arm, SmallArea& usable) {
    if (!arm.is_growing()) return true;
    usable[colour_of(arm.end)] |= reach_[arm.end];
    for (int i = arm.end - arm.step; i != arm.head; i -= arm.step) {
      const int other_colour = 1 - colour_of(i);
      reach_[i] &= neighbours(reach_[i + arm.step], other_colour).of_any() &
                   neighbours(reach_[i - 1] | reach_[i + 1], other_colour).of_two();
      if (reach_[i] == 0) return false;
      usable[colour_of(i)] |= reach_[i];
    }
    return true;
  }

  Failure state_of(const Arms& arms, const SmallArea& usable) const {
    Bits heads = 0;
    for (const Arm& arm : arms) {
      heads = heads * kByteValues + arm.head;
      heads = heads * kByteValues + (arm.is_growing() ? grid_.path[arm.head] : 0);
    }
    return {usable, heads};
  }

  // Can `cells` hold the rest of both arms? It peels off the dead ends, a layer at a time, and what
  // is left must have enough cells of each colour and enough links.
  //
  // No path is lost, because this stays true: if a real path exists, its arms lie in `cells` as far
  // as their `end`s. It is true at first, as `cells` has all that the look-ahead can reach. A dead
  // end is a cell with fewer than two neighbours among `cells` and the heads. Each cell of an arm
  // but its last lies between two others, so it is no dead end. A layer can therefore take only the
  // last cell of an arm, and only if a dead end is within reach of that position. Then the arm is
  // shortened by one letter, and it lies in `cells` again.
  //
  //   H a a a     Suppose that three letters follow the head H, along the top row. The last a is a
  //   a a x x     dead end, so it goes, and two letters must still fit. Then the a before it goes.
  bool has_room(Arms arms, SmallArea cells, TwoMatching& matching) const {
    SmallArea heads = {};
    for (const Arm& arm : arms) {
      if (arm.is_growing()) heads[colour_of(arm.head)] |= cell_of(arm.head);
    }
    // The matching allows a head one link. While both heads are one cell, that may need two.
    const bool is_one_cell = arms[0].head == arms[1].head;
    while (has_enough_of_each_colour(arms, cells)) {
      const SmallArea dead_ends = {cells[0] & ~neighbours(cells[1] | heads[1], 1).of_two(),
                                   cells[1] & ~neighbours(cells[0] | heads[0], 0).of_two()};
      if ((dead_ends[0] | dead_ends[1]) == 0) {
        const int links = arms[0].letters_left() + arms[1].letters_left();
        return is_one_cell || matching.can_have(links, cells, heads);
      }
      for (Arm& arm : arms) {
        const bool may_end_there = (dead_ends[colour_of(arm.end)] & reach_[arm.end]) != 0;
        if (arm.is_growing() && may_end_there) arm.end -= arm.step;
      }
      cells = {cells[0] ^ dead_ends[0], cells[1] ^ dead_ends[1]};
    }
    return false;
  }

  bool has_long_chain(const Arm& arm, SmallArea cells) {
    if (!arm.is_growing()) return true;
    cells[colour_of(arm.head)] |= cell_of(arm.head);
    const auto can_step = [&](int /*from*/, unsigned to) {
      return to / 2 < kWordBits && (cells[to % 2] >> (to / 2) & 1) != 0;
    };
    blocks_.explore(grid_.path[arm.head], can_step);
    const int most_steps = blocks_.most_steps_from_root();
    blocks_.forget_component();
    return most_steps >= arm.letters_left();
  }

  bool has_enough_of_each_colour(const Arms& arms, const SmallArea& cells) const {
    int needed[2] = {0, 0};
    for (const Arm& arm : arms) {
      needed[colour_of(arm.head)] += arm.letters_left() / 2;
      needed[1 - colour_of(arm.head)] += (arm.letters_left() + 1) / 2;
    }
    return count(cells[0]) >= needed[0] && count(cells[1]) >= needed[1];
  }

  Grid& grid_;
  SmallDomains domains_;
  std::vector<Bits> reach_;  // By position: the cells of the latest look-ahead.
  Blocks blocks_;
  TranspositionTable<Failure> failures_;
  Budget budget_ = 0;
};

}  // namespace word_search::detail
