// The schedule of the portfolio: which searches run on which boards, and how long.
//
// A share is how many of its own steps a search gets for each unit of a round's budget, and 0 means
// that it does not run. The frontier DP and the case split also sit out a board too wide for them.
//
// A step takes a few nanoseconds in plain backtracking and the constraint search, about 100 in the
// beam, and several hundred in the case split. The shares were tuned on the workloads. Plain
// backtracking gets roughly a tenth of the time, and the search that suits the board most of the
// rest.
#pragma once

#include <climits>

#include "basics.hpp"

namespace word_search::detail {

// In the order in which the searches take their turns.
struct Shares {
  Budget plain;
  Budget warnsdorff;
  Budget sideways;  // Plain backtracking that tries right and left first.
  Budget constraint;
  Budget frontier;
  Budget beam;
  Budget cases;
};

// A grid's size counts its cells and its border. Each of these is named for a square that it
// admits.
constexpr int kUpTo10x10 = 140;
constexpr int kUpTo14x14 = 256;
constexpr int kUpTo30x30 = 1024;
constexpr int kUpTo62x62 = 4096;
constexpr int kAnySize = INT_MAX;

// In a maze only the word's length matters (links.hpp), and the frontier DP can find the path.
enum Kind { kMaze, kAnyKind };

struct ScheduleRow {
  int max_size;
  Kind kind;
  int first_round;  // The row fits from this round on. Rounds are counted from 0.
  Shares shares;
};

// The first row that fits applies.
// clang-format off
inline constexpr ScheduleRow kSchedule[] = {
    // size      kind      round  plain  warnsdorff  sideways  constraint  frontier  beam  cases
    {kUpTo14x14, kMaze,    0,    {   32,          0,        0,         16,       64,    2,     0}},
    {kUpTo10x10, kAnyKind, 2,    {  128,          0,        0,         80,        2,    1,    12}},
    {kUpTo14x14, kAnyKind, 2,    {   48,          0,        0,        176,        4,    2,     0}},
    {kUpTo14x14, kAnyKind, 0,    {   28,          0,        0,         96,        0,    0,     0}},
    {kUpTo30x30, kMaze,    0,    {   24,          0,        0,          4,       64,   20,     0}},
    {kUpTo30x30, kAnyKind, 0,    {   48,          0,        0,         32,        8,   20,     0}},
    {kUpTo62x62, kMaze,    0,    {   32,          4,       12,          4,       16,    4,     0}},
    {kUpTo62x62, kAnyKind, 0,    {   32,          4,       12,         24,        2,    4,     0}},
    {kAnySize,   kAnyKind, 0,    {   12,          4,        8,         12,        0,    0,     0}},
};
// clang-format on

inline const Shares& shares_for(int size, bool is_maze, int round) {
  const auto fits = [&](const ScheduleRow& row) {
    return size <= row.max_size && (is_maze || row.kind == kAnyKind) && round >= row.first_round;
  };
  int k = 0;
  while (!fits(kSchedule[k])) ++k;
  return kSchedule[k].shares;
}

}  // namespace word_search::detail
