// The bugs that can be planted in a backtracking search.
#pragma once

namespace wsjudge {

// A direction, or the side of the board to which it leads.
enum Compass { kEast, kSouth, kWest, kNorth };

// Most have a constant, k.
enum class Bug {
  // What is compared.
  kMarkAdds,          // A used cell is marked in place, by adding k,
  kMarkXors,          // by flipping the bits of k,
  kMarkReflects,      // by subtracting it from k,
  kMarkIsLetter,      // or by writing the letter k.
  kLettersModulo,     // Letters are compared modulo k.
  kLowersCellsOnly,   // The board is changed to lower case, and the word is not.
  kAnyFirstLetter,    // The start cell is not compared with the word.
  kStopsOneShort,     // The last letter is not looked for.
  kPrefixOnly,        // k letters are enough.
  kEndsAfterBounds,   // The base case comes after the bounds test,
  kEndsAfterVisited,  // or after the test for a used cell too.

  // Which cells count as used.
  kKeyStride,             // A used cell is recorded as row * k + column,
  kKeyModulo,             // or as its number modulo k.
  kShortMask,             // Cells numbered k or more are never recorded as used.
  kShortMemory,           // Only the last k cells of the path count as used.
  kLeavesStartUnmarked,   // The start cell is never marked,
  kKeepsStartMarked,      // or its mark is never undone.
  kUnmarksInLoop,         // A mark is undone once the first neighbour has been tried.
  kMarksBeforeComparing,  // A cell whose letter does not match stays marked.
  kKeepsMarks,            // Marks from letter k on are never undone,
  kKeepsMarksInStart,     // or only for a new start cell.

  // What is tried after a failure.
  kMemo,                // A (cell, letter) that has failed k times is not tried again,
  kMemoInStart,         // until the next start cell,
  kMemoByDirection,     // or until then from the same side.
  kMemoOnShortMask,     // Failures are remembered with only the first k bits of the used cells.
  kGreedy,              // At letter k only the first matching neighbour is tried,
  kAlwaysGreedy,        // or at every letter.
  kFirstDirectionOnly,  // The loop over the directions returns in its first round,
  kFirstCellOnly,       // or the loop over the cells does.
  kFewStarts,           // Only the first k matching start cells are tried,
  kOneStartInALine,     // or the first in each row or column.
  kGivesUp,             // After entering k cells the answer is false,
  kGivesUpInStart,      // or the start cell is dropped,
  kAssumesFound,        // or the answer is true.

  // Where a path may go.
  kSkipsStart,        // Cell number k is never a start.
  kNeverStartsOn,     // No path starts on side k,
  kNeverEnters,       // or touches it.
  kMissingDirection,  // Direction k is left out,
  kTorus,             // comes in again at the opposite edge,
  kFlatArray,         // or runs on into the next row.
  kExtraStep,         // The path may also take the step whose step_code() is k.

  // What happens round the search.
  kNeedsSpareLetters,       // The board must have each letter more often than the word,
  kNeedsExactCounts,        // or just as often.
  kDropsLoneStart,          // The answer is false if only one cell has the first letter.
  kKeepsMarksBetweenCalls,  // The marks of a path that was found are there in the next call.
  kKeepsFoundBetweenCalls,  // Once a word has been found, all are.
  kConstant,                // The answer is always k.

  kCount,
};

// Numbers the steps of up to two cells each way.
inline constexpr int kLongestStep = 2;
inline constexpr int kStepsAcross = 2 * kLongestStep + 1;
constexpr int step_code(int down, int right) {
  return (down + kLongestStep) * kStepsAcross + right + kLongestStep;
}

struct PlantedBug {
  Bug bug;
  int k = 0;
};

}  // namespace wsjudge
