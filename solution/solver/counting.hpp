// Counting by colour, the parity argument of checkerboard puzzles. The even positions of a path
// share one colour and the odd ones the other, so each letter is needed so many times on each.
// It costs O(cells + letters).
//
//   a b a     A path through all nine cells starts on the colour that has five. The b is on the
//   a a a     other colour, so "baaaaaaaa" is not here, though the board has its letters.
//   a a a
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "basics.hpp"

namespace word_search::detail {

// How often each letter stands on each colour, or at even and odd positions.
class Tally {
 public:
  void add(Byte letter, std::size_t place) { ++counts_[place % 2][letter]; }

  template <class Letters>
  void add_row(const Letters& row, std::size_t place) {
    for (std::size_t i = 0; i < row.size(); ++i) add(row[i], place + i);
  }

  Budget total(int letter) const { return Budget{counts_[0][letter]} + counts_[1][letter]; }

  // Is no letter on more than two cells in five? Then hardly more than one of the three cells ahead
  // of a partial path has its next letter, so partial paths do not multiply.
  bool is_mixed() const {
    Budget all = 0;
    Budget most = 0;
    for (int letter = 0; letter < kByteValues; ++letter) {
      all += total(letter);
      most = std::max(most, total(letter));
    }
    return 5 * most <= 2 * all;
  }

  // Are there enough cells for the word, if it starts on the right colour?
  bool covers(const Tally& word) const {
    int lacking[2] = {0, 0};  // By the colour on which the word starts.
    for (int letter = 0; letter < kByteValues; ++letter) {
      for (const int colour : {0, 1}) {
        lacking[0] += counts_[colour][letter] < word.counts_[colour][letter];
        lacking[1] += counts_[1 - colour][letter] < word.counts_[colour][letter];
      }
    }
    return lacking[0] == 0 || lacking[1] == 0;
  }

 private:
  std::array<std::array<unsigned, kByteValues>, 2> counts_ = {};
};

}  // namespace word_search::detail
