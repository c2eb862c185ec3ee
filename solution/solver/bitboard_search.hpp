// Backtracking on bitboards with forward checking, for up to 7 rows of 7 cells.
//
// Each position has a domain: the set of cells that could stand there, in one machine word. A cell
// leaves a domain only if it lacks a neighbour that a path would give it, so no path is lost.
//
//   a b a     For the word "abc", position 0 has the three a's, and position 1 has the b, which is
//   a x c     beside one of them. No c is beside the b, so position 2 has no cell at all.
//
// The domains cost O(cells + letters), and backtracking then goes only through them. It first runs
// bare, which settles nearly every input. Then it runs again with a look-ahead at each fork.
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

class BitboardSearch {
 public:
  // The budgets count dead ends. Most inputs meet so few that any further rule would slow them.
  static constexpr int kQuickBudget = 48;
  static constexpr int kCarefulBudget = 5000;  // Enough within LeetCode's limits.
  // On a longer word than LeetCode allows, plain backtracking may be luckier, and must not wait
  // long.
  static constexpr int kLongWordBudget = 200;

  Answer run(const Board& board, const std::string& word, int quick_budget = kQuickBudget) {
    WORD_SEARCH_ASSERT(!word.empty());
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
      domains_[i] = reach & table.cells_of(word[i]);
      if (domains_[i] == 0) return kNo;
      reach = beside(domains_[i]);
    }
    const Answer answer = backtrack<false>(quick_budget);
    return answer == kUnknown ? search_carefully() : answer;
  }

  // After a yes.
  Path path() const {
    Path cells(last_ + 1);
    for (int i = 0; i <= last_; ++i) {
      const int bit = lowest_index(untried_[is_reversed_ ? last_ - i : i]);
      cells[i].first = bit / kSmallStride;
      cells[i].second = bit % kSmallStride;
    }
    return cells;
  }

 private:
  static constexpr std::size_t kMaxLetters = 64;
  static constexpr int kMaxShortWord = 15;
  static constexpr Bits kBlack = 0x55aa55aa55aa55aa;  // Rows of 10101010 and 01010101 by turns.

  // A cell needs a neighbour at the next position, and in mid-word two different neighbours.
  // Returns whether a domain has shrunk.
  bool propagate_backwards() {
    Bits lost = 0;
    for (int i = last_ - 1; i >= 0; --i) {
      const Bits before = domains_[i];
      domains_[i] &= beside(domains_[i + 1]);
      if (i > 0) domains_[i] &= beside_two(domains_[i - 1] | domains_[i + 1]);
      lost |= before ^ domains_[i];
    }
    return lost != 0;
  }

  void reverse_word() {
    std::reverse(domains_, domains_ + last_ + 1);
    is_reversed_ = !is_reversed_;
  }

  Answer search_carefully() {
    while (propagate_backwards()) {
      if (domains_[0] == 0) return kNo;
      reverse_word();
    }
    // The search starts at the last position, so put the smaller domains at that end.
    int lean = 0;  // Positive if the later positions have more cells.
    for (int i = 0; i <= last_; ++i) lean += count(domains_[i]) * (2 * i - last_);
    if (lean > 0) reverse_word();
    return backtrack<true>(last_ < kMaxShortWord ? kCarefulBudget : kLongWordBudget);
  }

  // The look-ahead follows all walks from `reach` at position i down to position 0 at once. The
  // rest of a real path is among them, so they must get there, and pass enough cells.
  bool can_finish(int i, Bits head, Bits reach, Bits free) const {
    Bits passed = reach;
    const Bits colour = (reach & kBlack) != 0 ? kBlack : ~kBlack;
    for (int next = i - 1; next >= 0 && reach != 0; --next) {
      reach = beside(reach) & domains_[next] & free;
      passed |= reach;
      free ^= has_several(reach) ? 0 : reach;  // Every walk needs this cell here.
    }
    return reach != 0 && has_room(passed, head, colour, i + 1);
  }

  // Can `cells` hold `need` letters that follow `head`, the first of them on `colour`? A cell with
  // one neighbour can only end the path, so peeling off all such cells costs it one letter at most.
  static bool has_room(Bits cells, Bits head, Bits colour, int need) {
    while (count(cells & colour) >= (need + 1) / 2 && count(cells & ~colour) >= need / 2) {
      const Bits peeled = cells & beside_two(cells | head);
      if (peeled == cells) return true;
      cells = peeled;
      --need;
    }
    return false;
  }

  // Backtracks from the last position to the first. Each position is on its lowest untried cell.
  template <bool kLooksAhead>
  Answer backtrack(int budget) {
    Bits free = ~Bits{0};
    Bits options = domains_[last_];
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
      options = beside(cell) & domains_[i] & free;
      const bool is_fork = has_several(options);
      if (kLooksAhead && is_fork && !can_finish(i, cell, options, free)) options = 0;
    }
  }

  Bits domains_[kMaxLetters];
  Bits untried_[kMaxLetters];
  int last_ = 0;
  bool is_reversed_ = false;
};

}  // namespace word_search::detail
