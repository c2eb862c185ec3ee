// The cells of each letter on a small board, in a table that is cleared by a generation counter.
//
// Clearing 256 sets would take as long as a typical search. Seven rows need only 56 bits, so each
// set keeps in its top byte the generation in which it was written. An older set counts as empty.
#pragma once

#include <algorithm>
#include <array>

#include "bits.hpp"

namespace word_search::detail {

class LetterTable {
 public:
  void clear() {
    generation_ += kOneGeneration;
    const bool has_wrapped_round = generation_ == 0;
    if (has_wrapped_round) sets_ = {};
  }
  void add(Byte letter, Bits cell) { sets_[letter] = current(letter) | cell; }
  Bits cells_of(Byte letter) const { return current(letter) - generation_; }

 private:
  static constexpr Bits kOneGeneration = Bits{1} << 56;

  // Any older set is a smaller number than this generation's empty one.
  Bits current(Byte letter) const { return std::max(sets_[letter], generation_); }

  std::array<Bits, kByteValues> sets_ = {};
  Bits generation_ = 0;
};

}  // namespace word_search::detail
