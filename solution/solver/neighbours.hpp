// The neighbours of a whole set of cells at once, by bit-parallel shifts.
//
// All cells of a set have one colour: they are all even or all odd in the grid. So cell c can be
// bit c / 2, and a set needs half as many bits. With a stride of 2h + 1, a step changes the bit so:
//
//                  left   up       right   down
//   from even      -1     -h - 1   0       +h
//   from odd       0      -h       +1      +h + 1
//
// In both rows, left is right - 1, up is left - h, and down is right + h.
#pragma once

#include "bits.hpp"

namespace word_search::detail {

// The results have the other colour. They may include the grid's empty border.
template <class Set>
class Neighbours {
 public:
  Neighbours(const Set& cells, int colour, int stride)
      : right_(colour == 1 ? cells << 1 : cells),
        left_(right_ >> 1),
        up_(left_ >> (stride / 2)),
        down_(right_ << (stride / 2)) {}

  Set of_any() const { return left_ | right_ | up_ | down_; }
  Set of_two() const { return in_two_of(left_, right_, up_, down_); }

 private:
  Set right_;
  Set left_;
  Set up_;
  Set down_;
};

}  // namespace word_search::detail
