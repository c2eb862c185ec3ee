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
    const bool has_few_ways = is_mixed && grid_.length <= kMaxFollowed;
    Answer answer = has_few_ways ? follow_few_ways() : walk(0, 0, kFirstAllowance);
    if (answer != kUnknown) return answer == kYes;
    Rooms(grid_).empty_poor_regions();
    is_maze_ = MazeScan::takes(grid_);
    while (answer == kUnknown) {
      answer = walk_in_turn();
      if (answer == kUnknown && is_maze_) answer = scan();
      if (answer == kUnknown) answer = narrow(is_maze_ ? budget_ / kMazeDiscount : budget_);
      if (answer == kUnknown && grid_.size <= Beam::kMaxCells) answer = beam();
      ++turn_;
      budget_ += budget_ / 2;
    }
    return answer == kYes;
  }

 private:
  // The shares of the budget, in each search's own steps, that did best on the workloads.
  static constexpr Budget kFirstAllowance = 32;    // Enough to find where the word gets stuck.
  static constexpr Budget kMixedAllowance = 4000;  // It takes as long as narrowing needs to start.
  static constexpr Budget kCutsALetter = 32;   // Enough for narrowing to finish what reach began.
  static constexpr Budget kWalkDiscount = 32;  // The walk wins soon or never.
  static constexpr Budget kMazeDiscount = 8;   // In a maze, narrowing seldom wins.
  static constexpr Budget kReachShare = 16;
  static constexpr Budget kScanShare = 64;
  static constexpr Budget kLeadingShare = 16;  // Narrowing's on a small board, else the beam's.
  static constexpr Budget kSmallBeamShare = 2;
  static constexpr int kMaxFollowed = 1 << 13;  // Letters. Reach keeps a list for each.
  static constexpr Budget kMaxKept = 1 << 24;   // Steps that reach or the beam may keep: 64 MB.

  Answer follow_few_ways() {
    Reach(grid_).run(std::min(kReachShare * budget_, kMaxKept));
    const Answer answer = walk(0, 0, kMixedAllowance);
    return answer == kUnknown ? narrow(budget_ + kCutsALetter * grid_.length) : answer;
  }

  // From an end of the word, and then from where that got stuck.
  Answer walk(int end, int style, Budget allowance) {
    Walk walk(grid_, style, allowance);
    const Answer answer = walk.run(end);
    return answer == kUnknown ? walk.run(walk.stuck_at()) : answer;
  }

  // On a large board the other searches are slow, so the walk tries all its styles.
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
    return scan->run(kScanShare * budget_);
  }

  Answer narrow(Budget budget) {
    if (small_.takes()) return small_.run(kLeadingShare * budget);
    if (medium_.takes()) return medium_.run(budget);
    if (grid_.reached.empty()) Reach(grid_).run(std::min(budget, kMaxKept));
    return grid_.reached.empty() ? kUnknown : large_.run(budget);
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
  BothColours<CellSet<2>> small_{grid_};   // Up to 14x14.
  BothColours<CellSet<8>> medium_{grid_};  // Up to 30x30.
  BothColours<CellList> large_{grid_};
};

}  // namespace word_search::detail
