// The evaluation function of the beam search: an estimate of how many ways remain to lay a path
// through the free cells. It only orders choices, so it cannot change an answer.
//
// Suppose that a free cell has p pairs of free neighbours that the word lets it link. A path can
// leave the cell out, or cross it by any pair in either direction, which makes 1 + 2p choices. If
// the cells chose independently, the choices would multiply. So their logarithms are added, and
// scaled by 8 to make small whole numbers. Among a's alone, that gives:
//
//   free neighbours     0 or 1    2    3    4
//   pairs p             0         1    3    6
//   8 ln(1 + 2p)        0         9    16   21
//
// Taking a cell loses its own score, and some of each neighbour's. From an open board, a corner
// loses 9 + 2 * (16 - 9) = 23, and a cell in the middle 21 + 4 * (21 - 16) = 41. So the beam
// prefers paths that keep to the walls and leave no holes. A step costs O(1).
#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "bits.hpp"
#include "links.hpp"

namespace word_search::detail {

class BeamHeuristic {
 public:
  BeamHeuristic(const Grid& grid, const std::vector<LinkPatterns>& links)
      : grid_(grid), scores_(grid.size) {
    std::array<Byte, kMaxPairs + 1> by_pairs = {};
    for (int pairs = 0; pairs <= kMaxPairs; ++pairs) {
      by_pairs[pairs] = static_cast<Byte>(std::lround(kScale * std::log(1 + 2 * pairs)));
    }
    for (int sides = 0; sides < kSideSets; ++sides) {
      const LinkPatterns possible = through_patterns(sides, sides);
      for (int cell = 0; cell < grid.size; ++cell) {
        scores_[cell][sides] = by_pairs[count(links[cell] & possible)];
      }
    }
  }

  // How much of the total score is lost when `cell` leaves the set `free`.
  int loss(const Bits* free, int cell) const {
    const int sides = free_sides(free, cell);
    int lost = scores_[cell][sides];
    if (sides & kLeft) lost += loss_of_side(free, cell - 1, kRight);
    if (sides & kUp) lost += loss_of_side(free, cell - grid_.stride, kDown);
    if (sides & kRight) lost += loss_of_side(free, cell + 1, kLeft);
    if (sides & kDown) lost += loss_of_side(free, cell + grid_.stride, kUp);
    return lost;
  }

 private:
  static constexpr int kMaxPairs = kDirections * (kDirections - 1) / 2;
  static constexpr double kScale = 8;

  int free_sides(const Bits* free, int cell) const {
    return has_bit(free, cell - 1) * kLeft | has_bit(free, cell - grid_.stride) * kUp |
           has_bit(free, cell + 1) * kRight | has_bit(free, cell + grid_.stride) * kDown;
  }

  int loss_of_side(const Bits* free, int cell, int side) const {
    const int sides = free_sides(free, cell);
    return scores_[cell][sides] - scores_[cell][sides ^ side];
  }

  const Grid& grid_;
  std::vector<std::array<Byte, kSideSets>> scores_;  // By cell, and by the sides that are free.
};

}  // namespace word_search::detail
