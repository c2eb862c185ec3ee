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
// A reduction of one domain wakes the rules for the positions beside it, as in the algorithm AC-3,
// and costs a few set operations. A trail records the reductions, so that they can be undone.
//
// The domains are for paths that start on one given colour. So each has cells of one colour, and
// cell c is bit c / 2 (see neighbours.hpp). A position with one cell is fixed; with more, it is
// open.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "cell_set.hpp"
#include "grid.hpp"
#include "neighbours.hpp"

namespace word_search::detail {

template <class Set>
class Domains {
 public:
  Domains(const Grid& grid, int colour) : grid_(grid), colour_(colour), domains_(grid.length) {
    WORD_SEARCH_ASSERT(grid.size <= 2 * Set::kCapacity);
    std::vector<int> first_use(2 * kByteValues, length());  // Of each letter on each colour.
    for (int i = 0; i < length(); ++i) {
      int& first = first_use[2 * grid.word[i] + colour_of(i)];
      if (first < i && grid.reached.empty()) {
        domains_[i] = domains_[first];
      } else {
        fill(i);
        first = i;
      }
      domains_[i].position = i;
    }
  }

  const Grid& grid() const { return grid_; }
  int length() const { return grid_.length; }
  const Set& cells(int i) const { return domains_[i].cells; }
  int size(int i) const { return domains_[i].size; }
  int colour_of(int i) const { return (i + colour_) & 1; }
  bool is_open(int i) const { return i >= 0 && i < length() && size(i) > 1; }
  int fixed_cell(int i) const { return 2 * cells(i).first() + colour_of(i); }
  Budget reductions() const { return reductions_; }  // How often a domain has shrunk.
  int wiped_out() const { return wiped_out_; }       // The position that last ran out of cells.

  // Each returns false if position i is left with no cell.
  bool keep(int i, const Set& kept) {
    return (cells(i) - kept).empty() || reduce_to(i, cells(i) & kept);
  }
  bool remove(int i, const Set& lost) {
    return (cells(i) & lost).empty() || reduce_to(i, cells(i) - lost);
  }

  // Applies the rules until no domain changes. False if a domain runs out. It stops early once the
  // count of reductions has passed `limit`, and a later call carries on.
  bool propagate(Budget limit = INT64_MAX) {
    Budget before = 0;
    do {
      before = reductions_;
      for (int i = length() - 1; i > 0; --i) {
        if (domains_[i].is_pending && !propagate_from(i)) return false;
      }
      for (int i = 0; i < length(); ++i) {
        if (domains_[i].is_pending && !propagate_from(i)) return false;
      }
    } while (reductions_ != before && reductions_ <= limit);
    return true;
  }

  Budget saved_bytes() const { return saved_cells_ * sizeof(int) + trail_.size() * sizeof(Domain); }

  // pop_level() undoes every reduction since its push_level().
  void push_level() { ++level_; }
  void pop_level() {
    WORD_SEARCH_ASSERT(level_ > 0);
    while (!trail_.empty() && domains_[trail_.back().position].level == level_) {
      domains_[trail_.back().position] = trail_.back();
      saved_cells_ -= trail_.back().size;
      trail_.pop_back();
    }
    --level_;
  }

 private:
  struct Domain {
    Set cells;
    int position = 0;
    int size = 0;
    int level = 0;           // The decision level at which it last changed.
    bool is_pending = true;  // It has changed since the rules last saw it.
  };

  void fill(int i) {
    for (const int cell : grid_.cells_for(i)) {
      if (cell % 2 == colour_of(i)) domains_[i].cells.add(cell / 2);
    }
    domains_[i].size = cells(i).size();
  }

  Neighbours<Set> neighbours(const Set& set, int i) const {
    return {set, colour_of(i), grid_.stride};
  }

  bool reduce_to(int i, Set rest) {
    Domain& domain = domains_[i];
    if (domain.level != level_) {
      trail_.push_back(domain);
      saved_cells_ += domain.size;
    }
    domain.size = rest.size();
    domain.cells = std::move(rest);
    domain.level = level_;
    domain.is_pending = true;
    ++reductions_;
    if (domain.size == 0) wiped_out_ = i;
    return domain.size > 0;
  }

  bool propagate_from(int i) {
    domains_[i].is_pending = false;
    const Set reach = neighbours(cells(i), i).of_any();
    for (const int next : {i - 1, i + 1}) {
      if (next < 0 || next >= length()) continue;
      if (!keep(next, reach)) return false;
      const int far = 2 * next - i;
      const bool could_coincide = far >= 0 && far < length() && grid_.word[far] == grid_.word[i];
      if (!could_coincide) continue;
      if (!keep(next, neighbours(cells(i) | cells(far), i).of_two())) return false;
    }
    if (size(i) != 1) return true;
    const int bit = cells(i).first();
    for (int other = i % 2; other < length(); other += 2) {
      if (other != i && cells(other).has(bit) && !remove(other, cells(i))) return false;
    }
    return true;
  }

  const Grid& grid_;
  int colour_;
  std::vector<Domain> domains_;
  std::vector<Domain> trail_;  // Each domain as it was before its first reduction at a level.
  Budget saved_cells_ = 0;
  int level_ = 0;
  Budget reductions_ = 0;
  int wiped_out_ = 0;
};

}  // namespace word_search::detail
