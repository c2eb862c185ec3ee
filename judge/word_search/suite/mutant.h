// Backtracking with one planted bug, for measuring what a set of cases can catch.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

// Each kind of bug has a constant, k.
enum class Bug {
  kNone,
  kMarkAdds,           // A used cell is marked in place, by adding k,
  kMarkXors,           // by flipping the bits of k,
  kMarkReflects,       // by subtracting it from k,
  kMarkIsLetter,       // or by writing the letter k.
  kLettersModulo,      // Letters are compared modulo k.
  kKeyStride,          // A used cell is recorded as row * k + column,
  kKeyModulo,          // or as its number modulo k.
  kShortMask,          // Cells numbered k or more are never recorded as used.
  kShortMemory,        // Only the last k cells of the path count as used.
  kKeepsMarks,         // Marks from letter k on are never undone,
  kKeepsMarksInStart,  // or only for a new start cell.
  kMemo,               // A (cell, letter) that has failed k times is not tried again,
  kMemoInStart,        // until the next start cell,
  kMemoByDirection,    // or until then from the same side.
  kMemoOnShortMask,    // Failures are remembered with only the first k bits of the used cells.
  kGreedy,             // At letter k only the first matching neighbour is tried.
  kFewStarts,          // Only the first k matching start cells are tried.
  kSkipsStart,         // Cell number k is never a start.
  kPrefixOnly,         // k letters are enough.
  kMissingDirection,   // Direction k is left out,
  kTorus,              // comes in again at the opposite edge,
  kFlatArray,          // or runs on into the next row.
  kExtraStep,          // The path may also move by (k / 5 - 2, k % 5 - 2).
  kGivesUp,            // After entering k cells the answer is false,
  kGivesUpInStart,     // or the start cell is dropped,
  kAssumesFound,       // or the answer is true.
};

// The choices that a correct solution may make freely, and that decide where a bug shows.
struct Style {
  enum class End { kFirst, kLast, kRarer };

  std::array<int, 4> directions{0, 1, 2, 3};
  End end = End::kFirst;
  int scan = 0;  // Bit 0: start cells are taken backwards. Bit 1: column by column.
  bool counts_letters = false;
};

std::vector<Style> all_styles();

struct Mutant {
  Bug bug = Bug::kNone;
  int k = 0;
  Style style;

  // The case must be within LeetCode's limits.
  bool exist(const Case& c) const;
  std::string describe() const;
};

}  // namespace wsjudge
