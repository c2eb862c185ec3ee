// An upper bound for the frontier DP, from a relaxation: closed cycles are allowed beside the path.
//
//   a-a-a x a-a     The longest path has 4 cells. The relaxation says 7, as it counts the path on
//           | |     the left and the cycle on the right. A real path never has more cells than the
//   x x x x a-a     relaxation, and on an open board it seldom has fewer.
//
// The cells are scanned row by row, and each chooses a pattern of links (links.hpp). Since cycles
// do no harm, it does not matter how the links are connected. What can follow depends only on which
// links cross from the scanned cells into the rest (the profile), and on how many of its two ends
// the path has left. So, from the last cell back:
//
//   most(cell, profile, ends) = the maximum, over the patterns that agree with the profile, of
//                               (1 if it has a link) + most(cell + 1, new profile, ends left)
//
// The table has O(cells * 2^width) entries. See "Dynamic Programming on Broken Profile" at
// cp-algorithms.com.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "bits.hpp"
#include "links.hpp"

namespace word_search::detail {

// A profile is a queue of bits, one for each link that could cross, with the link that the scan
// meets next in the lowest bit. Between walls there are no bits, which keeps the table small.
//
//   # # # # #     The cells # have been scanned, and X is next. Bits 0 and 1 are its links from the
//   # # X 2 3     left and from above. Bits 2 to 5 are the links down into the numbered cells.
//   4 5 . . .
//
// X takes its two bits from the queue. Its link to the right is met next, so that is put back as
// bit 0. Its link downwards is met last, so that is added at the top.
class CycleRelaxation {
 public:
  // One pattern of one cell, and what it does to a profile.
  struct Move {
    int sides;
    int cells;  // 1 if the cell is on the path, or else 0.
    int ends;   // 1 if the path ends here, or else 0.
    int taken;  // The lowest bits of the profile before the cell.
    int given;  // The bits that it sets in the profile after the cell.
  };

  CycleRelaxation(const Grid& grid, const std::vector<LinkPatterns>& links)
      : stages_(grid.size + 1) {
    for (int cell = 0; cell < grid.size; ++cell) {
      int usable = 0;  // The sides on which both cells allow a link. Each has a bit in the profile.
      for (int direction = 0; direction < kDirections; ++direction) {
        if (allows(links[cell], direction) &&
            allows(links[grid.around(cell)[direction]], opposite(direction))) {
          usable |= side_of(direction);
        }
      }
      plan(cell, links[cell], usable);
    }
  }

  // The size that the table will have, which is known before it is filled.
  Budget entries() const { return entries_; }

  void fill() {
    stages_.back().most = Table(kEndCounts, kImpossible);
    stages_.back().most[0] = 0;  // Both ends must have been placed.
    for (int cell = size_of(stages_) - 2; cell >= 0; --cell) {
      Stage& stage = stages_[cell];
      stage.most = Table(kEndCounts << stage.bits, kImpossible);
      for (const Move& move : stage.moves) {
        for (int ends = move.ends; ends < kEndCounts; ++ends) improve_by(move, cell, ends);
      }
    }
  }

  // The most cells that can be linked from `cell` on. Negative if the links cannot be completed.
  int most(int cell, int profile, int ends) const {
    return stages_[cell].most[ends << stages_[cell].bits | profile];
  }
  const std::vector<Move>& moves(int cell) const { return stages_[cell].moves; }
  bool agrees(const Move& move, int cell, int profile) const {
    return (profile & ((1 << stages_[cell].bits_taken) - 1)) == move.taken;
  }
  int after(const Move& move, int cell, int profile) const {
    const int others = profile >> stages_[cell].bits_taken;
    return others << stages_[cell].bits_put_back | move.given;
  }

 private:
  static constexpr int kEndCounts = 3;                    // No end left, one, or two.
  static constexpr std::int16_t kImpossible = INT16_MIN;  // Stays negative whatever is added.

  using Table = std::vector<std::int16_t>;  // By the ends left, and then by the profile.

  struct Stage {
    int bits = 0;           // The length of the profile before this cell.
    int bits_taken = 0;     // For the links from the left and from above.
    int bits_put_back = 0;  // For the link to the right.
    std::vector<Move> moves;
    Table most;
  };

  static bool allows(LinkPatterns patterns, int direction) {
    const int side = side_of(direction);
    return (patterns & (pattern(side) | through_patterns(side, kAllSides))) != 0;
  }

  void plan(int cell, LinkPatterns patterns, int usable) {
    Stage& stage = stages_[cell];
    stage.bits_taken = count(usable & (kLeft | kUp));
    stage.bits_put_back = count(usable & kRight);
    const int up_bit = count(usable & kLeft);
    const int down_bit = stage.bits - stage.bits_taken + stage.bits_put_back;
    stages_[cell + 1].bits = down_bit + count(usable & kDown);
    entries_ += Budget{kEndCounts} << stage.bits;
    Bits allowed = patterns & (kUnlinked | end_patterns(usable) | through_patterns(usable, usable));
    stage.moves = std::vector<Move>(count(allowed));
    for (int k = size_of(stage.moves) - 1; k >= 0; --k) {  // The unlinked pattern comes last.
      const int sides = lowest_index(allowed);
      allowed ^= lowest(allowed);
      const int taken = count(sides & kLeft) | count(sides & kUp) << up_bit;
      const int given = count(sides & kRight) | count(sides & kDown) << down_bit;
      stage.moves[k] = {sides, sides != 0, count(sides) == 1, taken, given};
    }
  }

  // Applies the recurrence for one move, to every value of the profile's other bits.
  void improve_by(const Move& move, int cell, int ends) {
    Stage& stage = stages_[cell];
    const Stage& next = stages_[cell + 1];
    std::int16_t* most = &stage.most[ends << stage.bits | move.taken];
    const std::int16_t* later = &next.most[(ends - move.ends) << next.bits | move.given];
    for (int others = (1 << (stage.bits - stage.bits_taken)) - 1; others >= 0; --others) {
      std::int16_t& best = most[others << stage.bits_taken];
      best = std::max<std::int16_t>(best, move.cells + later[others << stage.bits_put_back]);
    }
  }

  std::vector<Stage> stages_;  // By cell.
  Budget entries_ = 0;
};

}  // namespace word_search::detail
