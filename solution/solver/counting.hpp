// Counting. The even positions of a path share one colour and the odd ones the other, so each
// letter is needed so many times on each. Costs O(cells + letters).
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

  // Is no letter on more than two cells in five? Then a way has about one step on, or none.
  bool is_mixed() const {
    Budget all = 0;
    Budget most = 0;
    for (int letter = 0; letter < kByteValues; ++letter) {
      const Budget cells = counts_[0][letter] + counts_[1][letter];
      all += cells;
      most = std::max(most, cells);
    }
    return 5 * most <= 2 * all;
  }

  // Are there enough cells for the word, if it starts on the right colour?
  bool covers(const Tally& word) const {
    int lacking[2] = {0, 0};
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
