// The neighbours of a whole set of cells at once, by bit-parallel shifts.
//
// All cells of a set have one colour: they are all even or all odd in the grid. So cell c can be
// bit c / 2, and a set needs half as many bits. With a stride of 2h + 1, a step changes the bit so:
//
//                  left   up       right   down
//   from even      -1     -h - 1   0       +h
//   from odd       0      -h       +1      +h + 1
#pragma once

#include "bits.hpp"

namespace word_search::detail {

// One machine word of the cells that each of the four steps reaches from a set. They have the other
// colour, and may include the grid's empty border.
struct Neighbours {
  Bits of_any() const { return same_bit | next_bit | up | down; }
  Bits of_two() const { return in_two_of(same_bit, next_bit, up, down); }
  Neighbours operator|(const Neighbours& other) const {
    return {same_bit | other.same_bit, next_bit | other.next_bit, up | other.up, down | other.down};
  }

  Bits same_bit;  // The step along the row that keeps the bit.
  Bits next_bit;  // The other step along the row.
  Bits up;
  Bits down;
};

// For a set that fits one machine word.
inline Neighbours neighbours_of(Bits cells, int colour, int stride) {
  const int half = stride / 2;
  const Bits next_bit = colour == 0 ? cells >> 1 : cells << 1;
  return {cells, next_bit, cells >> (half + 1 - colour), cells << (half + colour)};
}

// For sets of one colour that take any number of words.
class Neighbourhood {
 public:
  // How many machine words away a cell's neighbour can be.
  static int margin_for(int stride) { return (stride / 2 + 1) / kWordBits + 1; }

  Neighbourhood(int colour, int stride)
      : next_bit_(colour == 0 ? -1 : 1), up_(colour - 1 - stride / 2), down_(colour + stride / 2) {}

  // One word of the set's neighbours. It reads the words within the margin on both sides of `word`.
  Neighbours at(const Bits* word) const {
    return {*word, next_bit_.at(word), up_.at(word), down_.at(word)};
  }

 private:
  LongShift next_bit_;
  LongShift up_;
  LongShift down_;
};

}  // namespace word_search::detail
