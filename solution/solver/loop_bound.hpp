// The most cells that the rest of a scan can link up, if closed loops are allowed beside the path.
// A real path gets no more. The scan takes the cells in order, and what can follow depends only on
// which links cross from the scanned part into the rest, and how many ends the path has left. So
// this is a table of O(cells * 2^width) entries, filled from the last cell back.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "cell_set.hpp"
#include "links.hpp"

namespace word_search::detail {

class LoopBound {
 public:
  static constexpr int kEndCounts = 3;  // No end left, one, or two.

  // A way to link one cell. `crossing` has a bit for each link that may cross, in the order in
  // which the scan meets them. So a cell takes its links from the low bits, puts the one rightwards
  // back there, and adds the one downwards at the top.
  struct Move {
    int sides;
    int cells;  // 0 or 1.
    int ends;   // 0 or 1.
    int taken;
    int given;
  };

  explicit LoopBound(const Grid& grid) : stages_(grid.size + 1) {
    const std::vector<LinkSets> links = links_of(grid);
    const LetterPairs pairs(grid.word);
    for (int cell = 0; cell < grid.size; ++cell) {
      int usable = 0;  // The sides that have a bit in `crossing`.
      for (int way = 0; way < 4 && grid.letters[cell] != kEmpty; ++way) {
        usable |= pairs.has(grid.letters[cell], grid.letters[grid.around(cell)[way]]) << way;
      }
      plan(cell, links[cell], usable);
    }
  }

  Budget entries() const { return entries_; }

  void fill() {
    stages_.back().most = {0, kHopeless, kHopeless};
    for (int cell = size_of(stages_) - 2; cell >= 0; --cell) {
      Stage& stage = stages_[cell];
      stage.most.assign(kEndCounts << stage.bits, kHopeless);
      for (const Move& move : stage.moves) {
        for (int ends = move.ends; ends < kEndCounts; ++ends) improve_by(move, cell, ends);
      }
    }
  }

  const std::vector<Move>& moves(int cell) const { return stages_[cell].moves; }
  int most(int cell, int crossing, int ends) const {
    return stages_[cell].most[ends << stages_[cell].bits | crossing];
  }
  bool can_follow(const Move& move, int cell, int crossing) const {
    return (crossing & ((1 << stages_[cell].bits_taken) - 1)) == move.taken;
  }
  int after(const Move& move, int cell, int crossing) const {
    return crossing >> stages_[cell].bits_taken << stages_[cell].bits_put_back | move.given;
  }

 private:
  static constexpr std::int16_t kHopeless = INT16_MIN;  // Stays negative whatever is added.

  struct Stage {
    int bits = 0;  // Of `crossing`, before this cell.
    int bits_taken = 0;
    int bits_put_back = 0;
    std::vector<Move> moves;
    std::vector<std::int16_t> most;
  };

  void plan(int cell, LinkSets links, int usable) {
    Stage& stage = stages_[cell];
    stage.bits_taken = count(usable & (kLeft | kUp));
    stage.bits_put_back = count(usable & kRight);
    const int top = stage.bits - stage.bits_taken + stage.bits_put_back;
    stages_[cell + 1].bits = top + count(usable & kDown);
    entries_ += Budget{kEndCounts} << stage.bits;
    for (int sides = kSideSets - 1; sides >= 0; --sides) {
      if ((links >> sides & 1) == 0) continue;
      const int taken = count(sides & kLeft) | count(sides & kUp) << count(usable & kLeft);
      const int given = count(sides & kRight) | count(sides & kDown) << top;
      stage.moves.push_back({sides, sides == 0 ? 0 : 1, count(sides) % 2, taken, given});
    }
  }

  void improve_by(const Move& move, int cell, int ends) {
    Stage& stage = stages_[cell];
    const Stage& next = stages_[cell + 1];
    std::int16_t* most = &stage.most[ends << stage.bits | move.taken];
    const std::int16_t* later = &next.most[(ends - move.ends) << next.bits | move.given];
    for (int others = 1 << (stage.bits - stage.bits_taken); others > 0; --others) {
      std::int16_t& best = most[(others - 1) << stage.bits_taken];
      best = std::max<std::int16_t>(best, move.cells + later[(others - 1) << stage.bits_put_back]);
    }
  }

  std::vector<Stage> stages_;
  Budget entries_ = 0;
};

}  // namespace word_search::detail
