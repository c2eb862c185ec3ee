// Taking turns. No one search suits every input, so they take turns on a growing budget. Each says
// yes only with a path, and no only when it has left nothing out, so the first answer is right.
#pragma once

#include <algorithm>
#include <optional>

#include "beam.hpp"
#include "cell_list.hpp"
#include "maze_scan.hpp"
#include "narrowing.hpp"
#include "reach.hpp"
#include "rooms.hpp"
#include "walk.hpp"

namespace word_search::detail {

class Turns {
 public:
  explicit Turns(Grid& grid) : grid_(grid), budget_(grid.size) {}

  bool run(bool is_mixed) {
    Answer answer = open(is_mixed);
    if (answer != kUnknown) return answer == kYes;
    Rooms(grid_).empty_poor_regions();
    is_maze_ = MazeScan::takes(grid_) && is_maze(grid_);
    while (answer == kUnknown) {
      answer = walk_in_turn();
      if (answer == kUnknown) answer = narrow(is_maze_ ? budget_ / kDiscount : budget_);
      if (answer == kUnknown && MazeScan::takes(grid_)) answer = scan();
      if (answer == kUnknown && grid_.size <= Beam::kMaxCells) answer = beam();
      ++turn_;
      budget_ += budget_ / 2;
    }
    return answer == kYes;
  }

 private:
  // In each search's own steps. These did best on the workloads.
  static constexpr Budget kFirstAllowance = 32;  // Enough to find where the word gets stuck.
  static constexpr Budget kStepsALetter = 32;    // Enough for most words among mixed letters.
  static constexpr Budget kWalkDiscount = 32;    // The walk wins soon or never.
  static constexpr Budget kDiscount = 8;         // For narrowing in a maze, and the scan elsewhere.
  static constexpr Budget kScanShare = 64;
  static constexpr Budget kLeadingShare = 16;  // For the search that suits the board best.
  static constexpr Budget kSmallBeamShare = 2;
  static constexpr Budget kCellsACut = 256;     // Filling sets with these takes as long as a cut.
  static constexpr int kMaxFollowed = 1 << 13;  // Letters. Reach keeps a list for each.
  static constexpr Budget kMaxKept = 1 << 24;   // Steps that reach or the beam may keep: 64 MB.

  Answer open(bool is_mixed) {
    if (!is_mixed || grid_.length > kMaxFollowed) return walk(0, 0, kFirstAllowance);
    const Budget allowance = kStepsALetter * grid_.length;
    Reach reach(grid_, std::min(kLeadingShare * budget_, kMaxKept));
    const Cells ends = reach.go_forwards();
    const Answer answer = Walk(grid_, Walk::kPlain, allowance).run(grid_.length - 1, ends);
    if (answer != kUnknown) return answer;
    reach.go_back();
    return walk(0, 0, allowance);
  }

  // From an end of the word, and then from where that got stuck.
  Answer walk(int end, int style, Budget allowance) {
    Walk walk(grid_, style, allowance);
    const Answer answer = walk.run(end, grid_.cells_for(end));
    if (answer != kUnknown) return answer;
    return walk.run(walk.stuck_at(), grid_.cells_for(walk.stuck_at()));
  }

  // On a large board it tries every style.
  Answer walk_in_turn() {
    const int goes = medium_.takes() ? 1 : Walk::kStyles;
    Answer answer = kUnknown;
    for (int go = turn_ * goes; go < (turn_ + 1) * goes && answer == kUnknown; ++go) {
      const int end = go % 2 == 0 ? grid_.length - 1 : 0;
      answer = walk(end, go % Walk::kStyles, budget_ / kWalkDiscount);
    }
    return answer;
  }

  Answer scan() {
    std::optional<MazeScan>& scan = scans_[turn_ % 2];
    if (!scan) scan.emplace(grid_, turn_ % 2 == 1);
    return scan->run(kScanShare * budget_ / (is_maze_ ? 1 : kDiscount));
  }

  Answer narrow(Budget budget) {
    if (small_.takes()) return small_.run(kLeadingShare * budget);
    if (medium_.takes()) return medium_.run(budget);
    if (!grid_.reached.empty()) return sparse_.run(budget);
    const bool can_pay = kCellsACut * budget / grid_.size >= grid_.length;
    return can_pay && large_.takes() ? large_.run(budget) : kUnknown;
  }

  Answer beam() {
    const Budget steps = budget_ * (small_.takes() ? kSmallBeamShare : kLeadingShare);
    const Budget width = std::min(std::min(steps, kMaxKept) / grid_.length, Beam::kMaxWidth);
    return beam_search(grid_, static_cast<int>(width), turn_ % 2 == 1, is_maze_);
  }

  Grid& grid_;
  Budget budget_;
  int turn_ = 0;
  bool is_maze_ = false;
  std::optional<MazeScan> scans_[2];
  BothColours<CellSet<2>> small_{grid_};    // Up to 14x14.
  BothColours<CellSet<8>> medium_{grid_};   // Up to 30x30.
  BothColours<CellSet<128>> large_{grid_};  // Up to 126x126.
  BothColours<CellList> sparse_{grid_};
};

}  // namespace word_search::detail
