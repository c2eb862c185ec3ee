// Frontier DP (also called plug DP), which looks for a long enough path of allowed links.
//
// The cells are scanned row by row, and each chooses a pattern of links (links.hpp). The scanned
// part then holds several pieces of path. What can follow depends only on the frontier: where the
// pieces cross into the rest of the board, and which crossings belong to the same piece.
//
//   a-a-a     a-a a     Both choices use five cells of these two rows, and leave one piece that
//   |   |     | |       crosses in the first and the last column. Whatever fails below one of them
//   a a a     a a-a     fails below the other.
//   |   |     |   |
//
// The DP runs top-down, as a depth-first search that remembers the frontiers that have failed, and
// that cycle_relaxation.hpp cuts short (branch and bound). Its cost is exponential in the width
// alone. Every real path has allowed links, so a no is always right. In a maze the path that it
// finds spells the word. Elsewhere it may not, and then the DP has no answer.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "cycle_relaxation.hpp"
#include "transposition_table.hpp"

namespace word_search::detail {

class FrontierDp {
 public:
  // The DP is slow if the obstacle comes last, so it can scan from either side.
  enum Sweep { kDownwards, kUpwards };

  static bool takes(const Grid& grid) {
    return grid.stride <= kMaxStride && grid.size <= kMaxCells && grid.length >= 2;
  }

  FrontierDp(Grid& grid, const std::vector<LinkPatterns>& links, Sweep sweep)
      : grid_(grid), sweep_(sweep), bound_(grid, sweep == kUpwards ? turned_round(links) : links) {
    for (int cell = 0; cell < grid.size; ++cell) {
      if ((links[on_grid(cell)] & kUnlinked) == 0) last_required_ = cell;
    }
  }

  // The budget counts frontiers. A call starts afresh, but skips those that have failed.
  Answer run(Budget budget) {
    if (!has_bound_) {
      if (bound_.entries() > std::min(kMaxEntries, budget * kEntriesAFrontier)) return kUnknown;
      bound_.fill();
      has_bound_ = true;
    }
    if (has_found_links_) return kUnknown;  // It would find the same ones again.
    budget_ = budget;
    has_found_links_ = finish(0, {}, grid_.length);
    if (has_found_links_) return grid_.take_path(linked_cells());
    return budget_ < 0 ? kUnknown : kNo;
  }

 private:
  using Move = CycleRelaxation::Move;
  static constexpr int kMaxCells = 4096;           // The search recurses once for each.
  static constexpr Budget kMaxEntries = 1 << 25;   // The bound's table then takes 64 MB.
  static constexpr Budget kEntriesAFrontier = 16;  // Filling these takes as long as one frontier.

  // A plug is a place where a piece can cross the frontier: left of the current cell, or in one of
  // the columns. A key has two bits for each plug and a byte besides, which limits their number.
  static constexpr int kNoPlug = 0;
  static constexpr int kLeftPlug = 1;
  static constexpr int kFirstColumn = 2;
  static constexpr int kMaxStride = 25;
  static constexpr int kPathEnd =
      kFirstColumn + kMaxStride;  // Stands for an end of the whole path.

  struct Frontier {
    // Pieces cannot cross each other, so their plugs nest like brackets. The kind of bracket in
    // each column is therefore enough to tell which plugs belong together.
    enum Bracket : Bits { kNoPiece, kClosing, kOpening, kToPathEnd };
    static constexpr int kBracketBits = 2;

    static Bracket bracket_of(int plug, int mate) {
      if (mate == kNoPlug) return kNoPiece;
      if (mate == kPathEnd) return kToPathEnd;
      return mate < plug ? kClosing : kOpening;
    }

    // Records that the piece at `plug` comes out at `mate`.
    void connect(int plug, int mate) {
      if (plug == kPathEnd) return;
      mates[plug] = static_cast<Byte>(mate);
      brackets &= ~(Bits{kToPathEnd} << kBracketBits * plug);
      brackets |= Bits{bracket_of(plug, mate)} << kBracketBits * plug;
    }

    // The left plug is numbered out of its place among the columns, so its mate is added in full.
    Bits key() const { return brackets * kByteValues + mates[kLeftPlug]; }

    std::array<Byte, kPathEnd> mates = {};
    Bits brackets = 0;
    int profile = 0;  // The same crossings, as the bound writes them.
    int ends = 2;     // The path's ends that are not yet placed.
  };

  // This frontier, before this cell, could not be completed with `need` more cells.
  struct Failure {
    Bits hash() const { return scrambled(key + cell); }
    bool is_same_state(const Failure& other) const {
      return key == other.key && cell == other.cell;
    }

    Bits key = 0;
    int cell = -1;
    int need = 0;
  };

  // The patterns of the board after half a turn.
  static std::vector<LinkPatterns> turned_round(const std::vector<LinkPatterns>& links) {
    std::vector<LinkPatterns> turned(links.size());
    for (int sides = 0; sides < kSideSets; ++sides) {
      const int opposite_sides = (sides << 2 | sides >> 2) & kAllSides;
      for (int cell = 0; cell < size_of(links); ++cell) {
        if (links[cell] & pattern(sides))
          turned[size_of(links) - 1 - cell] |= pattern(opposite_sides);
      }
    }
    return turned;
  }

  int on_grid(int cell) const { return sweep_ == kUpwards ? grid_.size - 1 - cell : cell; }
  int plug_above(int cell) const { return kFirstColumn + cell % grid_.stride; }

  // Can the cells from this one on complete the path, with at least `need` more cells?
  bool finish(int cell, const Frontier& frontier, int need) {
    if (cell == grid_.size) return false;
    const int above = plug_above(cell);
    const bool closes_a_cycle = frontier.mates[above] == kLeftPlug;
    if (closes_a_cycle) return false;
    if (bound_.most(cell, frontier.profile, frontier.ends) < std::max(need, 0)) return false;
    const Failure state = {frontier.key(), cell, need};
    const Failure* known = failures_.find(state);
    if (known != nullptr && need >= known->need) return false;
    --budget_;
    for (const Move& move : bound_.moves(cell)) {
      if (!bound_.agrees(move, cell, frontier.profile) || move.ends > frontier.ends) continue;
      chosen_[cell] = move.sides;
      if (finish_by(move, cell, above, frontier, need - move.cells)) return true;
      if (budget_ < 0) return false;
    }
    failures_.store(state);
    return false;
  }

  bool finish_by(const Move& move, int cell, int column, Frontier frontier, int need) {
    // Each link of the cell leads to one end of the piece through it. A missing link ends the path.
    int ends[2] = {kPathEnd, kPathEnd};
    const auto leads_to = [&](int plug) { ends[1] = std::exchange(ends[0], plug); };
    if (move.sides & kLeft) leads_to(frontier.mates[kLeftPlug]);
    if (move.sides & kUp) leads_to(frontier.mates[column]);
    if (move.sides & kRight) leads_to(kLeftPlug);
    if (move.sides & kDown) leads_to(column);
    frontier.connect(kLeftPlug, kNoPlug);
    frontier.connect(column, kNoPlug);
    frontier.connect(ends[0], ends[1]);
    frontier.connect(ends[1], ends[0]);
    frontier.profile = bound_.after(move, cell, frontier.profile);
    frontier.ends -= move.ends;
    const bool is_whole_path = move.cells == 1 && ends[0] == kPathEnd && ends[1] == kPathEnd;
    if (!is_whole_path) return finish(cell + 1, frontier, need);
    const bool has_other_pieces = frontier.profile != 0;
    return !has_other_pieces && need <= 0 && cell >= last_required_;
  }

  // As many cells as the word has letters, from one end of the chosen path.
  Cells linked_cells() const {
    int cell = 0;
    while (count(chosen_[cell]) != 1) ++cell;
    Cells cells;
    int side_behind = 0;
    while (true) {
      cells.push_back(on_grid(cell));
      if (size_of(cells) == grid_.length) return cells;
      const int direction = first_direction(chosen_[cell] & ~side_behind);
      cell = grid_.around(cell)[direction];
      side_behind = side_of(opposite(direction));
    }
  }

  Grid& grid_;
  Sweep sweep_;
  CycleRelaxation bound_;
  TranspositionTable<Failure> failures_;
  std::vector<int> chosen_ = std::vector<int>(grid_.size);  // The linked sides, by cell.
  int last_required_ = 0;  // The last cell that may not stay off the path.
  bool has_bound_ = false;
  bool has_found_links_ = false;
  Budget budget_ = 0;
};

}  // namespace word_search::detail
