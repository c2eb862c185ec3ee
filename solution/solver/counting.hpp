// Counting. The even positions of a path share one colour and the odd ones the other, so each
// letter is needed so many times on each. A path only steps between letters that are side by side
// in the word, so it finds them all in one region of such steps. Costs O(cells + letters).
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <string>
#include <vector>

#include "grid.hpp"

namespace word_search::detail {

// How often each letter stands on each colour, or at even and odd positions.
class Tally {
 public:
  void add(Byte letter, std::size_t place) { ++counts_[place % 2][letter]; }

  template <class Letters>
  void add_row(const Letters& row, std::size_t place) {
    for (std::size_t i = 0; i < row.size(); ++i) add(row[i], place + i);
  }

  // Are there enough cells for a word that starts on `colour`?
  bool covers(const Tally& word, int colour) const {
    int lacking = 0;
    for (int letter = 0; letter < kByteValues; ++letter) {
      lacking += counts_[colour][letter] < word.counts_[0][letter];
      lacking += counts_[1 - colour][letter] < word.counts_[1][letter];
    }
    return lacking == 0;
  }

 private:
  std::array<std::array<unsigned, kByteValues>, 2> counts_ = {};
};

// The count for the whole board, which needs no grid.
inline bool has_enough_letters(const Board& board, const std::string& word) {
  Tally cells;
  for (std::size_t row = 0; row < board.size(); ++row) cells.add_row(board[row], row);
  Tally needed;
  needed.add_row(word, 0);
  return cells.covers(needed, 0) || cells.covers(needed, 1);
}

// Sets the grid's parities region by region, and empties the cells that are left with none.
inline void drop_poor_regions(Grid& grid) {
  std::vector<std::bitset<kByteValues>> may_touch(kByteValues);
  for (int i = 1; i < grid.length; ++i) {
    may_touch[grid.word[i - 1]][grid.word[i]] = true;
    may_touch[grid.word[i]][grid.word[i - 1]] = true;
  }
  Tally needed;
  needed.add_row(grid.word, 0);
  std::vector<Letter> unseen = grid.letters;
  std::vector<int> region;
  for (int seed = 0; seed < grid.size; ++seed) {
    if (unseen[seed] == kEmpty) continue;
    unseen[seed] = kEmpty;
    region.assign(1, seed);
    for (std::size_t i = 0; i < region.size(); ++i) {
      const auto& partners = may_touch[grid.letters[region[i]]];
      for (const int next : grid.around(region[i])) {
        if (unseen[next] == kEmpty || !partners[unseen[next]]) continue;
        unseen[next] = kEmpty;
        region.push_back(next);
      }
    }
    bool starts_on[2] = {false, false};
    if (size_of(region) >= grid.length) {
      Tally cells;
      for (const int cell : region) cells.add(grid.letters[cell], cell);
      for (const int colour : {0, 1}) starts_on[colour] = cells.covers(needed, colour);
    }
    for (const int cell : region) {
      grid.parities[cell] = (starts_on[cell % 2] ? 1 : 0) | (starts_on[1 - cell % 2] ? 2 : 0);
      if (grid.parities[cell] == 0) grid.letters[cell] = kEmpty;
    }
  }
}

}  // namespace word_search::detail
