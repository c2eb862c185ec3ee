#include "judge/word_search/suite/learner.h"

#include <algorithm>
#include <cctype>
#include <string>

namespace wsjudge {
namespace {

std::ptrdiff_t count_on(const Case& c, char letter) {
  std::ptrdiff_t count = 0;
  for (const std::string& row : c.board) count += std::ranges::count(row, letter);
  return count;
}

}  // namespace

bool Learner::operator()(Case c) {
  if (has(Slip::kAlwaysTrue) || has(Slip::kAlwaysFalse)) return has(Slip::kAlwaysTrue);
  const bool last_is_rarer = count_on(c, c.word.back()) < count_on(c, c.word.front());
  if (pruning_ == Pruning::kFromLastLetter || (pruning_ != Pruning::kNone && last_is_rarer)) {
    std::reverse(c.word.begin(), c.word.end());
  }
  case_ = std::move(c);
  if (!has(Slip::kKeepsMarksBetweenCalls)) marked_.clear();
  if (!has(Slip::kKeepsFoundBetweenCalls)) found_ = false;
  if (passes_counts() && try_starts()) found_ = true;
  return found_;
}

bool Learner::passes_counts() const {
  return std::ranges::all_of(case_.word, [&](char letter) {
    const std::ptrdiff_t spare = count_on(case_, letter) - std::ranges::count(case_.word, letter);
    if (has(Slip::kNeedsSpareLetters)) return spare > 0;
    if (has(Slip::kNeedsExactCounts)) return spare == 0;
    return spare >= 0 || pruning_ != Pruning::kCountsAndRarerEnd;
  });
}

bool Learner::matches(Cell cell, std::size_t index) const {
  const char letter = letter_at(case_, cell);
  if (has(Slip::kFoldsBoth)) return std::tolower(letter) == std::tolower(case_.word[index]);
  return (has(Slip::kLowersCellsOnly) ? std::tolower(letter) : letter) == case_.word[index];
}

bool Learner::inside(Cell cell) const {
  if (has(Slip::kGreaterThanZero) && (cell.first <= 0 || cell.second <= 0)) return false;
  if (has(Slip::kLessThanLastColumn) && cell.second >= case_.columns() - 1) return false;
  return on_board(case_, cell);
}

std::vector<Cell> Learner::steps() const {
  std::vector<Cell> all = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
  if (has(Slip::kTypoInSteps)) all[1] = {1, -1};
  if (has(Slip::kDuplicateStep)) all[2] = all[0];
  if (has(Slip::kLongStep)) all.emplace_back(0, 2);
  if (has(Slip::kOnlyDiagonals)) all.clear();
  if (has(Slip::kOnlyDiagonals) || has(Slip::kEightSteps)) {
    all.insert(all.end(), {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}});
  }
  return all;
}

bool Learner::try_starts() {
  if (has(Slip::kDropsLoneStart) && count_on(case_, case_.word[0]) == 1) return false;
  for (int row = has(Slip::kStartsFromOne) ? 1 : 0; row < case_.rows(); ++row) {
    for (int column = 0; column < case_.columns(); ++column) {
      if (search({row, column}, 0)) return true;
      if (has(Slip::kReturnsAtFirstCell)) return false;
      if (!matches({row, column}, 0)) continue;
      if (has(Slip::kReturnsInStartLoop)) return false;
      if (has(Slip::kBreaksInRow)) break;
    }
  }
  return false;
}

bool Learner::search(Cell cell, std::size_t index) {
  const bool done = index + (has(Slip::kStopsOneShort) ? 1 : 0) == case_.word.size();
  if (done && !has(Slip::kEndsAfterBounds) && !has(Slip::kEndsAfterVisited)) return true;
  if (!inside(cell)) return false;
  if (done && has(Slip::kEndsAfterBounds)) return true;
  if (marked_.contains(cell)) return false;
  if (done) return true;
  if (has(Slip::kMarksBeforeComparing)) marked_.insert(cell);
  if (!matches(cell, index)) return false;

  const bool is_start = index == 0;
  const bool stays_free = has(Slip::kNeverMarks) || (is_start && has(Slip::kLeavesStartUnmarked));
  if (!stays_free) marked_.insert(cell);
  if (try_neighbours(cell, index + 1)) return true;
  const bool stays_marked = has(Slip::kNeverUnmarks) || (is_start && has(Slip::kKeepsStartMarked));
  if (!stays_marked) marked_.erase(cell);
  return false;
}

bool Learner::try_neighbours(Cell cell, std::size_t index) {
  for (const auto& [down, right] : steps()) {
    const Cell next = {cell.first + down, cell.second + right};
    const bool fits = index < case_.word.size() && inside(next) && !marked_.contains(next) &&
                      matches(next, index);
    if (search(next, index)) return true;
    if (has(Slip::kReturnsInStepLoop) || (fits && has(Slip::kReturnsAtFirstFit))) return false;
    if (has(Slip::kUnmarksInLoop)) marked_.erase(cell);
  }
  return false;
}

}  // namespace wsjudge
