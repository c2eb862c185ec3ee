// For tests: backtracking as learners write it, with their slips as switches.
#pragma once

#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include "judge/word_search/hints/walks.h"

namespace wsjudge {

enum class Slip {
  kMarksBeforeComparing,
  kNeverUnmarks,
  kKeepsStartMarked,
  kNeverMarks,
  kLeavesStartUnmarked,
  kUnmarksInLoop,
  kEightSteps,
  kOnlyDiagonals,
  kTypoInSteps,
  kDuplicateStep,
  kGreaterThanZero,
  kLessThanLastColumn,
  kStartsFromOne,
  kFoldsBoth,
  kLowersCellsOnly,
  kReturnsInStartLoop,
  kReturnsAtFirstCell,
  kBreaksInRow,
  kReturnsInStepLoop,
  kReturnsAtFirstFit,
  kStopsOneShort,
  kEndsAfterBounds,
  kEndsAfterVisited,
  kKeepsMarksBetweenCalls,
  kKeepsFoundBetweenCalls,
  kNeedsSpareLetters,
  kNeedsExactCounts,
  kDropsLoneStart,
  kLongStep,
  kAlwaysTrue,
  kAlwaysFalse,
};

enum class Pruning { kNone, kFromLastLetter, kCountsAndRarerEnd };

// One object stands for one process.
class Learner {
 public:
  Learner(std::set<Slip> slips, Pruning pruning) : slips_(std::move(slips)), pruning_(pruning) {}

  bool operator()(Case c);

 private:
  bool has(Slip slip) const { return slips_.contains(slip); }
  bool passes_counts() const;
  bool matches(Cell cell, std::size_t index) const;
  bool inside(Cell cell) const;
  std::vector<Cell> steps() const;
  bool try_starts();
  bool search(Cell cell, std::size_t index);
  bool try_neighbours(Cell cell, std::size_t index);

  std::set<Slip> slips_;
  Pruning pruning_;
  Case case_;
  std::set<Cell> marked_;
  bool found_ = false;
};

}  // namespace wsjudge
