// A walk spells a word as a path does, but may take violations with the rules.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <utility>

#include "judge/word_search/case.h"

namespace wsjudge {

// Up, right, down and left. A side of the board has the number of the direction that leads to it.
inline constexpr int kDirections = 4;
inline constexpr std::array<Cell, kDirections> kStepTowards = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

inline Cell moved(Cell cell, int direction) {
  return {cell.first + kStepTowards[direction].first, cell.second + kStepTowards[direction].second};
}
inline bool on_board(const Case& c, Cell cell) {
  return cell.first >= 0 && cell.first < c.rows() && cell.second >= 0 && cell.second < c.columns();
}
inline char letter_at(const Case& c, Cell cell) { return c.board[cell.first][cell.second]; }

// A set of the bits below. The first three stand for four bits each: shift them by a direction.
using RuleViolations = unsigned;
inline constexpr RuleViolations kDiagonal =
    1 << 0;  // Between the direction and the next one clockwise.
inline constexpr RuleViolations kWrapsAround = 1
                                               << 4;  // Over the edge, into the same row or column.
inline constexpr RuleViolations kRunsOn = 1 << 8;  // Right or left, into the next or previous row.
inline constexpr RuleViolations kFoldsCase = 1 << 12;
inline constexpr RuleViolations kSkipsLast = 1 << 13;   // The walk leaves out the last letter,
inline constexpr RuleViolations kSkipsFirst = 1 << 14;  // or the first.
inline constexpr RuleViolations kReusesStart = 1 << 15;
inline constexpr RuleViolations kCrosses = 1 << 16;  // Comes back to any cell but the previous one,
inline constexpr RuleViolations kTurnsBack = 1 << 17;  // or to that one.

inline constexpr RuleViolations kAnyDiagonal = 0b1111 * kDiagonal;
inline constexpr RuleViolations kAnyWrap = 0b1111 * kWrapsAround | 0b1010 * kRunsOn;
inline constexpr RuleViolations kAnySkip = kSkipsLast | kSkipsFirst;
inline constexpr RuleViolations kAnyReuse = kReusesStart | kCrosses | kTurnsBack;

// Where one violation of kAnyDiagonal or kAnyWrap leads from `cell`, if anywhere.
std::optional<Cell> illegal_step(const Case& c, Cell cell, RuleViolations violation);

// Enough to settle all but the longest searches, and quick enough for thousands of cases.
int quick_budget(const Case& c);

// Shows `visit` each walk that spells a prefix of the word, until it returns false. Returns false
// if it gave up: after `budget` walks, or on a word too long to recurse on.
bool for_each_walk(const Case& c, RuleViolations violations, int budget,
                   const std::function<bool(const Path&)>& visit);

struct FoundWalk {
  std::optional<bool> exists;  // Empty if the search gave up.
  Path cells;
  bool lacks_first = false;  // Whether it is the first letter that has no cell, if one has none.
};

FoundWalk find_walk(const Case& c, RuleViolations violations, int budget);

// Or one that a search from the word's last letter would find. Some attempts choose for each word.
FoundWalk find_walk_from_either_end(const Case& c, RuleViolations violations, int budget);

}  // namespace wsjudge
