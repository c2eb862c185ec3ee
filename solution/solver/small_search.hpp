// The small search, for up to 7 rows of 7 cells. Each position has the set of cells that could
// stand there, in one machine word, and backtracking goes only through those sets. A cell leaves a
// set only if it lacks a neighbour that a path would give it. The sets cost O(cells + letters).
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "letter_table.hpp"

namespace word_search::detail {

// A byte to a row. The last column stays empty, so that no step wraps round.
constexpr int kSmallStride = 8;
constexpr std::size_t kSmallSide = 7;

inline Bits beside(Bits cells) {
  return (cells << 1) | (cells >> 1) | (cells << kSmallStride) | (cells >> kSmallStride);
}

inline Bits beside_two(Bits cells) {
  return in_two_of(cells << 1, cells >> 1, cells << kSmallStride, cells >> kSmallStride);
}

class SmallSearch {
 public:
  // Dead ends allowed. Most inputs need so few that any further rule would slow them down.
  static constexpr int kQuickBudget = 48;
  static constexpr int kCarefulBudget = 5000;  // Enough for legal inputs.

  Answer run(const Board& board, const std::string& word, int quick_budget = kQuickBudget) {
    if (board.size() > kSmallSide || word.size() > kMaxLetters) return kUnknown;
    thread_local LetterTable table;
    table.clear();
    for (std::size_t row = 0; row < board.size(); ++row) {
      if (board[row].size() > kSmallSide) return kUnknown;
      Bits cell = Bits{1} << (row * kSmallStride);
      for (const Byte letter : board[row]) {
        table.add(letter, cell);
        cell <<= 1;
      }
    }
    last_ = size_of(word) - 1;
    Bits reach = ~Bits{0};
    for (int i = 0; i <= last_; ++i) {
      fits_[i] = reach & table.cells_of(word[i]);
      if (fits_[i] == 0) return kNo;
      reach = beside(fits_[i]);
    }
    const Answer answer = trace<false>(quick_budget);
    return answer == kUnknown ? search_carefully() : answer;
  }

  // After a yes.
  Path path() const {
    Path cells;
    for (int i = 0; i <= last_; ++i) {
      const int bit = lowest_index(untried_[is_reversed_ ? last_ - i : i]);
      cells.emplace_back(bit / kSmallStride, bit % kSmallStride);
    }
    return cells;
  }

 private:
  static constexpr std::size_t kMaxLetters = 64;
  static constexpr Bits kBlack = 0x55aa55aa55aa55aa;

  // A letter in mid-word has two different neighbours. True if a set has shrunk.
  bool narrow_backwards() {
    Bits lost = 0;
    for (int i = last_ - 1; i >= 0; --i) {
      const Bits before = fits_[i];
      fits_[i] &= beside(fits_[i + 1]);
      if (i > 0) fits_[i] &= beside_two(fits_[i - 1] | fits_[i + 1]);
      lost |= before ^ fits_[i];
    }
    return lost != 0;
  }

  void turn_round() {
    std::reverse(fits_, fits_ + last_ + 1);
    is_reversed_ = !is_reversed_;
  }

  Answer search_carefully() {
    while (narrow_backwards()) {
      if (fits_[0] == 0) return kNo;
      turn_round();
    }
    int lean = 0;  // Positive if the later positions have more cells.
    for (int i = 0; i <= last_; ++i) lean += count(fits_[i]) * (2 * i - last_);
    if (lean > 0) turn_round();
    return trace<true>(kCarefulBudget);
  }

  // Follows all ways from `reach` at position i down to position 0 at once. The rest of a real path
  // is among them, so they must get there, and pass enough cells of each colour. Peeling off all
  // dead ends among those costs a path only its last cell.
  bool can_finish(int i, Bits head, Bits reach, Bits free) const {
    Bits passed = reach;
    const Bits colour = (reach & kBlack) != 0 ? kBlack : ~kBlack;
    for (int next = i - 1; next >= 0 && reach != 0; --next) {
      reach = beside(reach) & fits_[next] & free;
      passed |= reach;
      free ^= reach == lowest(reach) ? reach : 0;  // All ways need this cell here.
    }
    for (int need = i + 1; reach != 0; --need) {
      if (count(passed & colour) < (need + 1) / 2 || count(passed & ~colour) < need / 2) break;
      const Bits peeled = passed & beside_two(passed | head);
      if (peeled == passed) return true;
      passed = peeled;
    }
    return false;
  }

  // Backtracks from the last position to the first. The path is each one's lowest untried cell.
  template <bool kLooksAhead>
  Answer trace(int budget) {
    Bits free = ~Bits{0};
    Bits options = fits_[last_];
    int i = last_;
    while (true) {
      while (options == 0) {
        if (i == last_) return kNo;
        if (budget == 0) return kUnknown;
        --budget;
        ++i;
        free |= lowest(untried_[i]);
        options = untried_[i] ^ lowest(untried_[i]);
      }
      untried_[i] = options;
      if (i == 0) return kYes;
      const Bits cell = lowest(options);
      free ^= cell;
      --i;
      options = beside(cell) & fits_[i] & free;
      const bool is_fork = options != lowest(options);
      if (kLooksAhead && is_fork && !can_finish(i, cell, options, free)) options = 0;
    }
  }

  Bits fits_[kMaxLetters];
  Bits untried_[kMaxLetters];
  int last_ = 0;
  bool is_reversed_ = false;
};

}  // namespace word_search::detail
