// A walk spells a word as a path does, but may break the rules in given ways.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

// A side of the board has the number of the direction that leads to it.
enum StepDirection { kUpwards, kRightwards, kDownwards, kLeftwards };
inline constexpr int kDirections = 4;
inline constexpr std::array<Cell, kDirections> kStepTowards = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

inline Cell moved(Cell cell, int direction) {
  return {cell.first + kStepTowards[direction].first, cell.second + kStepTowards[direction].second};
}
inline bool on_board(const Case& c, Cell cell) {
  return cell.first >= 0 && cell.first < c.rows() && cell.second >= 0 && cell.second < c.columns();
}
inline char letter_at(const Case& c, Cell cell) { return c.board[cell.first][cell.second]; }

// A set of the bits below.
using RuleViolations = unsigned;

// These have a bit for each direction: shift them by it.
// A step between the direction and the next one clockwise.
inline constexpr RuleViolations kDiagonal = 1 << 0;
// A step over the edge, into the same row or column.
inline constexpr RuleViolations kWrapsAround = 1 << 4;
// A step right or left over the edge, into the next or previous row, as a flat index takes.
inline constexpr RuleViolations kWrapsToNextRow = 1 << 8;

inline constexpr RuleViolations kFoldsCase = 1 << 12;
inline constexpr RuleViolations kSkipsLast = 1 << 13;   // The walk leaves out the last letter,
inline constexpr RuleViolations kSkipsFirst = 1 << 14;  // or the first.
inline constexpr RuleViolations kReusesStart = 1 << 15;
inline constexpr RuleViolations kCrosses = 1 << 16;  // Comes back to any cell but the previous one,
inline constexpr RuleViolations kTurnsBack = 1 << 17;  // or to that one.

constexpr RuleViolations sideways(RuleViolations step) {
  return step << kRightwards | step << kLeftwards;
}
constexpr RuleViolations every_way(RuleViolations step) {
  return step << kUpwards | step << kDownwards | sideways(step);
}

inline constexpr RuleViolations kAnyDiagonal = every_way(kDiagonal);
inline constexpr RuleViolations kAnyWrap = every_way(kWrapsAround) | sideways(kWrapsToNextRow);
inline constexpr RuleViolations kAnySkip = kSkipsLast | kSkipsFirst;
inline constexpr RuleViolations kAnyReuse = kReusesStart | kCrosses | kTurnsBack;

// The members of the set, lowest bit first.
std::vector<RuleViolations> each_of(RuleViolations violations);

// Where one violation of kAnyDiagonal or kAnyWrap leads from `cell`, if anywhere.
std::optional<Cell> illegal_step(const Case& c, Cell cell, RuleViolations violation);

// Shows `visit` each walk that spells a prefix of the word, until it returns false. It gets through
// any probe, and gives up on a search that would take more than a moment.
void for_each_walk(const Case& c, RuleViolations violations,
                   const std::function<bool(const Path&)>& visit);

struct Walk {
  Path cells;
  bool lacks_first = false;  // Whether it is the first letter that has no cell, if one has none.
};

std::optional<Walk> find_walk(const Case& c, RuleViolations violations);

// Or one that a search from the word's last letter would find. Some attempts choose for each word.
std::optional<Walk> find_walk_from_either_end(const Case& c, RuleViolations violations);

}  // namespace wsjudge
