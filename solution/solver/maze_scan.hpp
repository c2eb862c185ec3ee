// The maze scan looks for a long enough path by choosing each cell's links in turn. Every real path
// is one, and in a maze every one is real. What can follow depends only on the border of the
// scanned part: where pieces of path cross it, and how they pair up. So a border that has failed
// fails again, unless less is needed. The cost is exponential in the width alone.
#pragma once

#include <array>
#include <utility>
#include <vector>

#include "loop_bound.hpp"

namespace word_search::detail {

class MazeScan {
 public:
  static bool takes(const Grid& grid) {
    return grid.stride <= kEnd - kFirstColumn && grid.size <= kMaxCells && grid.length >= 2;
  }

  // It is slow if the obstacle comes last, so it can scan upwards too.
  MazeScan(Grid& grid, bool is_upwards)
      : grid_(grid), is_upwards_(is_upwards), bound_(is_upwards ? upside_down(grid) : grid) {}

  // The budget is in borders. A call keeps what the ones before it have learnt.
  Answer run(Budget budget) {
    if (failures_.empty()) {
      if (bound_.entries() > std::min(kMaxEntries, budget * kEntriesAStep)) return kUnknown;
      bound_.fill();
      failures_.resize(1 + bound_.entries() / kEntriesAFailure);
    }
    budget_ = budget;
    if (!finish(0, {}, grid_.length)) return budget_ < 0 ? kUnknown : kNo;
    return grid_.take_path(linked_cells());
  }

 private:
  static constexpr int kMaxCells = 4096;          // The scan recurses once for each.
  static constexpr Budget kMaxEntries = 1 << 25;  // 64 MB for each direction.
  static constexpr Budget kEntriesAFailure = 32;  // Another 16 MB.
  static constexpr Budget kEntriesAStep = 16;     // These take as long as one border.

  // The slots where a piece of path can cross the border: left of the current cell, and in each
  // column. kEnd stands for an end of the whole path.
  static constexpr int kLeftSlot = 1;
  static constexpr int kFirstColumn = 2;
  static constexpr int kEnd = 27;

  struct Border {
    // Says that the piece at `slot` comes out at `other`, or with 0 that there is no piece. Pieces
    // cannot cross, so they nest like brackets, and two bits a column tell all borders apart.
    void set(int slot, int other) {
      if (slot == kEnd) return;
      partners[slot] = static_cast<Byte>(other);
      const Bits bracket = other == 0 ? 0 : other < slot ? 1 : other < kEnd ? 2 : 3;
      brackets = (brackets & ~(Bits{3} << 2 * slot)) | bracket << 2 * slot;
    }
    Bits key() const { return brackets << kByteBits | partners[kLeftSlot]; }

    static constexpr int kByteBits = 8;
    std::array<Byte, kEnd> partners = {};
    Bits brackets = 0;
    int crossing = 0;
    int ends = 2;  // Not yet placed.
  };

  struct Failure {
    Bits key = 0;
    int cell = -1;
    int need = 0;
  };

  static Grid upside_down(Grid grid) {
    std::reverse(grid.letters.begin(), grid.letters.end());
    return grid;
  }

  // Can the cells from this one on complete the path, with at least `need` more cells?
  bool finish(int cell, const Border& border, int need) {
    const int slot = kFirstColumn + cell % grid_.stride;
    if (cell == grid_.size) return false;
    if (border.partners[slot] == kLeftSlot) return false;  // It would close a loop.
    if (bound_.most(cell, border.crossing, border.ends) < std::max(need, 0)) return false;
    Failure& known = slot_in(failures_, scrambled(border.key() + cell));
    if (known.key == border.key() && known.cell == cell && need >= known.need) return false;
    --budget_;
    for (const LoopBound::Move& move : bound_.moves(cell)) {
      if (!bound_.can_follow(move, cell, border.crossing) || move.ends > border.ends) continue;
      links_[cell] = move.sides;
      if (finish_by(move, cell, slot, border, need - move.cells)) return true;
      if (budget_ < 0) return false;
    }
    known = {border.key(), cell, need};  // Overwriting another only costs time.
    return false;
  }

  bool finish_by(const LoopBound::Move& move, int cell, int slot, Border border, int need) {
    int one = kEnd;  // Where the piece through this cell comes out.
    int other = kEnd;
    if (move.sides & kLeft) other = std::exchange(one, border.partners[kLeftSlot]);
    if (move.sides & kUp) other = std::exchange(one, border.partners[slot]);
    if (move.sides & kRight) other = std::exchange(one, kLeftSlot);
    if (move.sides & kDown) other = std::exchange(one, slot);
    border.set(kLeftSlot, 0);
    border.set(slot, 0);
    border.set(one, other);
    border.set(other, one);
    border.crossing = bound_.after(move, cell, border.crossing);
    border.ends -= move.ends;
    const bool is_whole = move.cells == 1 && one == kEnd && other == kEnd;
    return is_whole ? border.crossing == 0 && need <= 0 : finish(cell + 1, border, need);
  }

  // From either end, they spell the word forwards or backwards.
  Cells linked_cells() const {
    int cell = 0;
    while (count(links_[cell]) != 1) ++cell;
    Cells cells;
    int back = 0;
    while (true) {
      cells.push_back(is_upwards_ ? grid_.size - 1 - cell : cell);
      if (size_of(cells) == grid_.length) return cells;
      const int way = lowest_index(links_[cell] & ~back);
      cell = grid_.around(cell)[way];
      back = 1 << (way ^ 2);
    }
  }

  Grid& grid_;
  bool is_upwards_;
  LoopBound bound_;
  std::vector<Failure> failures_;
  std::vector<int> links_ = std::vector<int>(grid_.size);  // The sides chosen, by cell.
  Budget budget_ = 0;
};

}  // namespace word_search::detail
