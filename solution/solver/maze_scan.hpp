// A word of one letter, twice or more, asks only for a long enough path in a maze. This scans the
// cells in order, and decides for each whether the path leaves it rightwards and downwards. What
// can follow depends only on the border of the scanned part: which of its slots the pieces of path
// cross, and how they pair up. Slot 1 is left of the current cell; slot 2 + c is in column c.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "cell_set.hpp"
#include "grid.hpp"

namespace word_search::detail {

class MazeScan {
 public:
  MazeScan(Grid& grid, Budget budget) : grid_(grid), budget_(budget) {
    for (int cell = 0; cell < size_; ++cell) open_[cell] = grid.letters[cell] != kEmpty;
  }
  Answer run(bool upwards) && {
    const int flip = size_ - stride_ + grid_.width - 1;  // Upside down, cell c is cell flip - c.
    if (upwards) std::reverse(open_.begin(), open_.begin() + flip + 1);
    if (!finish(0, 0, {}, 2, grid_.length)) return budget_ < 0 ? Answer::kUnknown : Answer::kNo;
    for (int i = 0, at = end_, before = 0; i < grid_.length; ++i) {
      grid_.path[i] = upwards ? flip - at : at, at = links_[at] ^ std::exchange(before, at);
    }
    return Answer::kYes;
  }

 private:
  static constexpr Byte kEnd = 17;            // Stands for an end of the whole path.
  using Border = std::array<Byte, kEnd + 1>;  // For each slot, where its piece comes out, or 0.
  static int bracket(int slot, int out) { return (out > 0) + (out > slot) + (out == kEnd); }

  // Tries each way to leave cell `at`. A cell has two links, or none, or is one of the `ends`.
  // Bit s - 1 of `crossed` says that slot s is in use.
  template <class Try>
  bool any_move(int at, int crossed, int ends, Try attempt) {
    const int above = 2 << at % stride_, in = (crossed & 1) + ((crossed & above) != 0);
    for (const int out : {1, 2, 3, 0}) {
      const int right = out & 1, down = out >> 1, links = in + right + down;
      if (links > (open_[at] ? 2 : 0) || (links == 1 && ends == 0)) continue;
      if ((right && !open_[at + 1]) || (down && !open_[at + stride_])) continue;
      if (attempt((crossed & ~above & ~1) | down * above | right, links, right, down)) return true;
    }
    return false;
  }

  // The most cells that can still be used if loops are allowed too. A real path gets no more.
  int most_cells(int at, int crossed, int ends) {
    if (at == size_) return ends == 0 ? 0 : -size_;
    std::int16_t& best = most_[(at * 3 + ends) << slots_ | crossed];
    if (best != INT16_MAX) return best;
    best = -size_;
    any_move(at, crossed, ends, [&](int next, int links, int /*right*/, int /*down*/) {
      best = std::max<int>(best, (links > 0) + most_cells(at + 1, next, ends - (links == 1)));
      return false;
    });
    return best;
  }

  // Can the cells from `at` on complete one path with at least `need` more cells? A border that
  // has failed before fails again unless less is needed.
  bool finish(int at, int crossed, const Border& border, int ends, int need) {
    const Byte slot = 2 + at % stride_;
    if (border[slot] == 1) return false;  // Both ends of one piece enter this cell: a loop.
    if (at == size_ || most_cells(at, crossed, ends) < need) return false;
    Bits key = (at + 1) * 32 + border[1];  // The other pieces cannot cross, so they nest.
    for (int s = 2; s < kEnd; ++s) key = key * 4 + bracket(s, border[s]);
    auto& failure = failed_[key % failed_.size()];  // Overwriting another only costs time.
    if ((failure.first == key && need >= failure.second) || --budget_ < 0) return false;
    const bool found = any_move(at, crossed, ends, [&](int next, int links, int right, int down) {
      Byte a = kEnd, b = kEnd;  // Where the piece through this cell comes out.
      for (const int way : {+border[1], +border[slot], right, down * slot}) {
        if (way != 0) b = std::exchange(a, way);
      }
      Border after = border;
      after[1] = after[slot] = 0, after[a] = b, after[b] = a, after[kEnd] = 0;
      const int more = need - (links > 0);
      const bool whole = links > 0 && a == kEnd && b == kEnd;
      if (whole && (next != 0 || more > 0)) return false;
      if (!whole && !finish(at + 1, next, after, ends - (links == 1), more)) return false;
      if (right) links_[at] ^= at + 1, links_[at + 1] ^= at;
      if (down) links_[at] ^= at + stride_, links_[at + stride_] ^= at;
      if (links == 1) end_ = at;
      return true;
    });
    failure = {key, need};
    return found;
  }

  Grid& grid_;
  std::vector<Byte> open_ = grid_.parities;
  int stride_ = grid_.stride, size_ = grid_.size, slots_ = grid_.width + 1, end_ = 0;
  Budget budget_;
  std::vector<int> links_ = std::vector<int>(size_);  // The XOR of a cell's neighbours on the path.
  std::vector<std::int16_t> most_ = std::vector<std::int16_t>(size_ * 3 << slots_, INT16_MAX);
  std::vector<std::pair<Bits, int>> failed_{most_.size() / 16 + 7};
};

}  // namespace word_search::detail
