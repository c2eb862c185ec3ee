// The cells of each letter on a small board. Clearing 256 sets would take as long as a typical
// search, so each set carries a date in its top byte, and an old one counts as empty.
#pragma once

#include <algorithm>
#include <array>

#include "cell_set.hpp"

namespace word_search::detail {

class LetterTable {
 public:
  void clear() {
    today_ += kOneDay;
    if (today_ == 0) sets_ = {};  // The dates have come round.
  }
  void add(Byte letter, Bits cell) { sets_[letter] = dated(letter) | cell; }
  Bits cells_of(Byte letter) const { return dated(letter) - today_; }

 private:
  static constexpr Bits kOneDay = Bits{1} << 56;

  // An old set is a smaller number than today's empty one.
  Bits dated(Byte letter) const { return std::max(sets_[letter], today_); }

  std::array<Bits, kByteValues> sets_ = {};
  Bits today_ = 0;
};

}  // namespace word_search::detail
