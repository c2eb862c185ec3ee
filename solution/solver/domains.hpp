// Constraint propagation. Each position is a variable, and its domain is the set of cells that
// could stand there. A cell leaves a domain only if it breaks one of three rules that every path
// obeys:
//
// 1. It has a neighbour in the domain before, and one in the domain after (arc consistency).
// 2. In mid-word, those are two different cells.
// 3. It is not the only cell of another position.
//
//   c b a     For the word "aca", rule 1 leaves the c at position 1, and the a below it at
//   a a a     positions 0 and 2. Rule 2 then removes the c, so the answer is no.
//
// When a domain shrinks, the positions beside it become pending. Revising a pending position
// applies the rules to its domain, as in the algorithm AC-3, and costs O(cells / 64). A trail
// records the lost cells, so that they can be put back.
//
// The domains are for paths that start on one given colour. So each has cells of one colour, and
// cell c is bit c / 2 (see neighbours.hpp). A position with one cell is fixed; with more, it is
// open.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "bit_matrix.hpp"

namespace word_search::detail {

class Domains {
 public:
  Domains(const Grid& grid, int colour)
      : grid_(grid),
        length_(grid.length),
        colour_(colour),
        neighbourhoods_{{0, grid.stride}, {1, grid.stride}},
        cells_(grid),
        states_(grid.length),
        last_pending_(grid.length - 1) {
    std::vector<int> first_use(2 * kByteValues, length_);  // Of each letter on each colour.
    for (int i = 0; i < length_; ++i) {
      int& first = first_use[2 * grid.word[i] + colour_of(i)];
      if (first < i && grid.reached.empty()) {
        copy(first, i);
      } else {
        fill(i);
        first = i;
      }
    }
  }

  const Grid& grid() const { return grid_; }
  int length() const { return length_; }
  const BitMatrix& cells() const { return cells_; }  // A row for each position.
  int size(int i) const { return states_[i].size; }
  int colour_of(int i) const { return (i + colour_) & 1; }
  bool is_open(int i) const { return i >= 0 && i < length_ && size(i) > 1; }
  int fixed_cell(int i) const { return states_[i].fixed_cell; }
  Budget reductions() const { return reductions_; }  // How often a domain has shrunk.
  Budget steps() const { return steps_; }            // About one for each word that was revised.
  int wiped_out() const { return wiped_out_; }       // The position that last ran out of cells.

  // Each returns false if position i is left with no cell. The `bit` must be in its domain.
  bool fix(int i, int bit) {
    const Span span = cells_.span(i);
    for (int k = span.begin; k < span.end; ++k) {
      take(i, k, k == bit / kWordBits ? ~only(bit) : ~Bits{0});
    }
    return wake_both_sides(i);
  }
  bool remove(int i, int bit) {
    take(i, bit / kWordBits, only(bit));
    return wake_both_sides(i);
  }
  bool remove_all(int i, const Bits* lost) {
    const int before = size(i);
    const Span span = cells_.span(i);
    for (int k = span.begin; k < span.end; ++k) take(i, k, lost[k]);
    return size(i) == before || wake_both_sides(i);
  }

  // Sweeps down and up the word until no domain changes. False if a domain runs out. It stops early
  // once the count of steps has passed `limit`, and a later call carries on.
  bool propagate(Budget limit = INT64_MAX) {
    while (first_pending_ <= last_pending_) {
      if (!sweep_down() || !sweep_up()) return false;
      if (steps_ > limit) break;
    }
    return true;
  }

  Budget trail_bytes() const { return trail_.size() * sizeof(Loss); }

  // pop_level() undoes every reduction since its push_level(). Before a push, propagate() must have
  // run to its end.
  void push_level() { levels_.push_back(size_of(trail_)); }
  void pop_level() {
    WORD_SEARCH_ASSERT(!levels_.empty());
    while (size_of(trail_) > levels_.back()) {
      const Loss& loss = trail_.back();
      *cells_.words(loss.position, loss.k) |= loss.cells;
      states_[loss.position].size += count(loss.cells);
      states_[loss.position].is_reserved = false;
      trail_.pop_back();
    }
    levels_.pop_back();
  }

 private:
  static constexpr int kStepsToStart = 2;  // What a revision costs before its first word.

  struct State {
    int size = 0;
    int fixed_cell = 0;        // The only cell, if the size is 1.
    bool is_reserved = false;  // Rule 3 has taken its only cell from the other positions.
    bool is_pending = true;
  };

  // The cells that a position has lost from word k of its domain.
  struct Loss {
    int position;
    int k;
    Bits cells;
  };

  static Bits only(unsigned bit) { return Bits{1} << (bit % kWordBits); }

  void fill(int i) {
    for (const int cell : grid_.cells_for(i)) {
      if (cell % 2 != colour_of(i)) continue;
      *cells_.words(i, cell / 2 / kWordBits) |= only(cell / 2);
      ++states_[i].size;
    }
    if (size(i) == 1) note_fixed(i);
  }

  void copy(int from, int to) {
    const Span span = cells_.span(from);
    for (int k = span.begin; k < span.end; ++k) *cells_.words(to, k) = *cells_.words(from, k);
    states_[to] = states_[from];
  }

  // Takes `cells` out of word k of domain i.
  void take(int i, int k, Bits cells) {
    Bits& word = *cells_.words(i, k);
    const Bits lost = word & cells;
    if (lost == 0) return;
    word ^= lost;
    if (!levels_.empty()) trail_.push_back({i, k, lost});
    states_[i].size -= count(lost);
  }

  void make_pending(int i) {
    if (i < 0 || i == length_) return;
    states_[i].is_pending = true;
    first_pending_ = std::min(first_pending_, i);
    last_pending_ = std::max(last_pending_, i);
  }

  void note_fixed(int i) {
    states_[i].fixed_cell = 2 * cells_.first(i) + colour_of(i);
    make_pending(i);
  }

  // False if no cell is left.
  bool note_reduction(int i) {
    ++reductions_;
    if (size(i) == 1) note_fixed(i);
    if (size(i) == 0) wiped_out_ = i;
    return size(i) > 0;
  }

  // After position i has lost cells that the positions on both sides may have relied on.
  bool wake_both_sides(int i) {
    make_pending(i - 1);
    make_pending(i + 1);
    return note_reduction(i);
  }

  // A sweep also takes the positions that become pending ahead of it.
  bool sweep_up() {
    const int first = first_pending_;
    first_pending_ = length_;
    for (int i = first; i <= last_pending_; ++i) {
      if (states_[i].is_pending && !apply_rules(i)) return false;
    }
    return true;
  }

  bool sweep_down() {
    const int last = last_pending_;
    last_pending_ = -1;
    for (int i = last; i >= first_pending_; --i) {
      if (states_[i].is_pending && !apply_rules(i)) return false;
    }
    return true;
  }

  bool apply_rules(int i) {
    if (length_ > 1 && !revise(i)) return false;
    states_[i].is_pending = false;
    if (size(i) == 1 && !states_[i].is_reserved) return reserve_cell_of(i);
    return size(i) > 0;
  }

  // Rules 1 and 2. An end of the word has one position beside it, which stands for both.
  bool revise(int i) {
    const int before = i == 0 ? i + 1 : i - 1;
    const int after = i == length_ - 1 ? i - 1 : i + 1;
    const Neighbourhood& neighbourhood = neighbourhoods_[colour_of(before)];
    const Span span = cells_.span(i);
    steps_ += kStepsToStart + span.size();
    const int old_size = size(i);
    Bits lost_beside_before = 0;
    Bits lost_beside_after = 0;
    for (int k = span.begin; k < span.end; ++k) {
      const Bits cells = *cells_.words(i, k);
      const Neighbours of_before = neighbourhood.at(cells_.words(before, k));
      const Neighbours of_after = neighbourhood.at(cells_.words(after, k));
      Bits kept = of_before.of_any() & of_after.of_any();
      if (before != after) kept &= (of_before | of_after).of_two();
      const Bits lost = cells & ~kept;
      if (lost == 0) continue;
      lost_beside_before |= lost & of_before.of_any();
      lost_beside_after |= lost & of_after.of_any();
      take(i, k, lost);
    }
    if (size(i) == old_size) return true;
    // A position cannot have relied on a cell that is beside none of its own.
    if (lost_beside_before != 0) make_pending(before);
    if (lost_beside_after != 0) make_pending(after);
    return note_reduction(i);
  }

  // Rule 3, for a position that is fixed.
  bool reserve_cell_of(int i) {
    states_[i].is_reserved = true;
    const int bit = fixed_cell(i) / 2;
    const int k = bit / kWordBits;
    const Bits cell = only(bit);
    for (int other = i % 2; other < length_; other += 2) {
      const bool has_it = cells_.span(other).has(k) && (*cells_.words(other, k) & cell) != 0;
      if (has_it && other != i && !remove(other, bit)) return false;
    }
    return true;
  }

  const Grid& grid_;
  int length_;
  int colour_;
  Neighbourhood neighbourhoods_[2];  // By the colour of the set.
  BitMatrix cells_;
  std::vector<State> states_;
  int first_pending_ = 0;  // No position outside these two needs to be revised.
  int last_pending_;
  std::vector<Loss> trail_;
  std::vector<int> levels_;  // The length of the trail at each push_level().
  Budget reductions_ = 0;
  Budget steps_ = 0;
  int wiped_out_ = 0;
};

}  // namespace word_search::detail
