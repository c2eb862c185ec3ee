// A bound from bipartite 2-matching: the most links that can be chosen so that no cell has more
// than two, and no head of the path more than one.
//
// The rest of a path is such a choice, with one link for each letter that is left. So if the
// maximum is smaller than that, the path cannot be finished.
//
//   a a a a     Ten cells are free beside the head H. There are five of each colour, and none is a
//   H x a a     dead end. But only nine links can be chosen, so no path from H covers them all.
//   a a a a
//
// The maximum is found by augmenting paths, as in matching.hpp. Each costs O(its length) operations
// on machine words.
#pragma once

#include <array>

#include "bits.hpp"
#include "grid.hpp"

namespace word_search::detail {

// Cells of both colours, with one machine word for each. Cell c is bit c / 2 of word c % 2.
using SmallArea = std::array<Bits, 2>;

class TwoMatching {
 public:
  // The offsets are those from an even cell, in the table of neighbours.hpp.
  explicit TwoMatching(int stride) : offsets_{-1, -stride / 2 - 1, 0, stride / 2} {}

  // Can `need` links be chosen among the `free` cells and the `heads`? It starts from the links of
  // the last call, so after one step of a search it has only one or two to add.
  bool can_have(int need, const SmallArea& free, const SmallArea& heads) {
    Links allowed;
    for (int d = 0; d < kDirections; ++d) {
      allowed[d] = (free[0] & to_even(free[1] | heads[1], d)) | (heads[0] & to_even(free[1], d));
      links_[d] &= allowed[d];
    }
    const SmallArea full = degrees().two;
    const SmallArea overloaded = {full[0] & heads[0], full[1] & heads[1]};
    for (int d = 0; d < kDirections; ++d) {
      links_[d] &= ~(overloaded[0] | to_even(overloaded[1], d));
      need -= count(links_[d]);
    }
    for (; need > 0; --need) {
      const auto [one, two] = degrees();
      const SmallArea spare = {(free[0] & ~two[0]) | (heads[0] & ~one[0]),
                               (free[1] & ~two[1]) | (heads[1] & ~one[1])};
      if (!augment(allowed, spare)) return false;
    }
    return true;
  }

 private:
  // Every link has one even cell. For each direction, these are the even cells with a link that
  // way.
  using Links = std::array<Bits, kDirections>;

  struct Degrees {
    SmallArea one;  // The cells with at least one link.
    SmallArea two;
  };

  // A step in direction d from even cells, and the same step taken back.
  Bits to_odd(Bits even, int d) const { return rotated(even, offsets_[d]); }
  Bits to_even(Bits odd, int d) const { return rotated(odd, -offsets_[d]); }

  Degrees degrees() const {
    Degrees degrees = {};
    for (int d = 0; d < kDirections; ++d) {
      const Bits odd = to_odd(links_[d], d);
      degrees.two[0] |= degrees.one[0] & links_[d];
      degrees.one[0] |= links_[d];
      degrees.two[1] |= degrees.one[1] & odd;
      degrees.one[1] |= odd;
    }
    return degrees;
  }

  // Adds one link by an augmenting path. That runs between two cells with a link to spare, out of
  // even cells by links that are not chosen and out of odd ones by links that are. A breadth-first
  // search finds it, a whole layer at a time.
  bool augment(const Links& allowed, const SmallArea& spare) {
    SmallArea layers[kWordBits];  // Each has even cells that no earlier layer has.
    Bits even = spare[0];
    Bits seen = 0;
    for (int depth = 0; even != 0; ++depth) {
      seen |= even;
      Bits odd = 0;
      for (int d = 0; d < kDirections; ++d) odd |= to_odd(even & allowed[d] & ~links_[d], d);
      layers[depth] = {even, odd};
      if ((odd & spare[1]) != 0) {
        flip_path(allowed, layers, depth, lowest(odd & spare[1]));
        return true;
      }
      even = 0;
      for (int d = 0; d < kDirections; ++d) even |= to_even(odd, d) & links_[d] & ~seen;
    }
    return false;
  }

  // Goes back through the layers from the cell `odd`. The path's links that were not chosen are now
  // chosen, and the others, which are one fewer, are given up.
  void flip_path(const Links& allowed, const SmallArea* layers, int depth, Bits odd) {
    while (true) {
      int d = 0;
      while ((to_even(odd, d) & layers[depth][0] & allowed[d] & ~links_[d]) == 0) ++d;
      const Bits even = to_even(odd, d);
      links_[d] |= even;
      if (depth == 0) return;
      --depth;
      d = 0;
      while ((to_odd(even & links_[d], d) & layers[depth][1]) == 0) ++d;
      links_[d] ^= even;
      odd = to_odd(even, d);
    }
  }

  std::array<int, kDirections> offsets_;
  Links links_ = {};
};

}  // namespace word_search::detail
