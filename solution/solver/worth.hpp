// What the free cells are worth to the rest of a word: roughly the logarithm of the number of ways
// through them. A cell counts by the pairs of free neighbours that it could link, so
// holes, dead ends and ragged edges all cost. It only orders choices. A change costs O(1).
#pragma once

#include <array>

#include "cell_set.hpp"
#include "links.hpp"

namespace word_search::detail {

class Worth {
 public:
  explicit Worth(const Grid& grid) : grid_(grid), by_sides_(grid.size) {
    constexpr Byte kByPairs[] = {0, 9, 13, 16, 18, 19, 21};  // 8 ln(1 + 2 pairs)
    constexpr LinkSets kTwoLinks = 0b1011001101000;
    const std::vector<LinkSets> links = links_of(grid);
    for (int cell = 0; cell < grid.size; ++cell) {
      for (int sides = 0; sides < kSideSets; ++sides) {
        by_sides_[cell][sides] = kByPairs[count(links[cell] & subsets_of(sides) & kTwoLinks)];
      }
    }
  }

  // How much is lost when `cell` leaves `free`.
  int loss(const Bits* free, int cell) const {
    const int sides = free_sides(free, cell);
    int lost = by_sides_[cell][sides];
    if (sides & kLeft) lost += loss_of_side(free, cell - 1, kRight);
    if (sides & kUp) lost += loss_of_side(free, cell - grid_.stride, kDown);
    if (sides & kRight) lost += loss_of_side(free, cell + 1, kLeft);
    if (sides & kDown) lost += loss_of_side(free, cell + grid_.stride, kUp);
    return lost;
  }

 private:
  static LinkSets subsets_of(int sides) {
    LinkSets subsets = 1;
    for (const int side : {kLeft, kUp, kRight, kDown}) subsets |= subsets << (sides & side);
    return subsets;
  }

  int free_sides(const Bits* free, int cell) const {
    return has_bit(free, cell - 1) * kLeft | has_bit(free, cell - grid_.stride) * kUp |
           has_bit(free, cell + 1) * kRight | has_bit(free, cell + grid_.stride) * kDown;
  }

  int loss_of_side(const Bits* free, int cell, int side) const {
    const int sides = free_sides(free, cell);
    return by_sides_[cell][sides] - by_sides_[cell][sides ^ side];
  }

  const Grid& grid_;
  std::vector<std::array<Byte, kSideSets>> by_sides_;
};

}  // namespace word_search::detail
