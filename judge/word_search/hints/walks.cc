#include "judge/word_search/hints/walks.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <cstddef>
#include <string_view>

namespace wsjudge {
namespace {

constexpr int kMostWalks = 300'000;
constexpr std::size_t kDeepestWalk = 2000;

std::string_view letters_to_spell(const Case& c, RuleViolations violations) {
  std::string_view word = c.word;
  if ((violations & kSkipsLast) && !word.empty()) word.remove_suffix(1);
  if ((violations & kSkipsFirst) && !word.empty()) word.remove_prefix(1);
  return word;
}

class Walker {
 public:
  Walker(const Case& c, RuleViolations violations, const std::function<bool(const Path&)>& visit)
      : case_(c),
        word_(letters_to_spell(c, violations)),
        violations_(violations),
        illegal_steps_(each_of(violations & (kAnyDiagonal | kAnyWrap))),
        visit_(visit),
        uses_(c.cells()) {}

  void run() {
    if (word_.size() > kDeepestWalk) return;
    for (int row = 0; row < case_.rows() && !word_.empty(); ++row) {
      for (int column = 0; column < case_.columns(); ++column) enter({row, column});
    }
  }

 private:
  int& uses(Cell cell) { return uses_[cell.first * case_.columns() + cell.second]; }

  bool matches(unsigned char cell, unsigned char letter) const {
    if (violations_ & kFoldsCase) return std::tolower(cell) == std::tolower(letter);
    return cell == letter;
  }

  bool may_reuse(Cell cell) const {
    if (cell == walk_.back()) return false;
    if ((violations_ & kReusesStart) && cell == walk_.front()) return true;
    return (violations_ & (cell == walk_[walk_.size() - 2] ? kTurnsBack : kCrosses)) != 0;
  }

  void enter(Cell cell) {
    if (stopped_ || !matches(letter_at(case_, cell), word_[walk_.size()])) return;
    if (uses(cell) > 0 && !may_reuse(cell)) return;
    walk_.push_back(cell);
    ++uses(cell);
    ++walks_;
    stopped_ = walks_ > kMostWalks || !visit_(walk_);
    if (walk_.size() < word_.size()) step_from(cell);
    --uses(cell);
    walk_.pop_back();
  }

  void step_from(Cell cell) {
    for (int direction = 0; direction < kDirections; ++direction) {
      if (on_board(case_, moved(cell, direction))) enter(moved(cell, direction));
    }
    for (const RuleViolations step : illegal_steps_) {
      if (const std::optional<Cell> next = illegal_step(case_, cell, step)) enter(*next);
    }
  }

  const Case& case_;
  std::string_view word_;
  RuleViolations violations_;
  std::vector<RuleViolations> illegal_steps_;
  const std::function<bool(const Path&)>& visit_;
  std::vector<int> uses_;
  Path walk_;
  int walks_ = 0;
  bool stopped_ = false;
};

}  // namespace

std::vector<RuleViolations> each_of(RuleViolations violations) {
  std::vector<RuleViolations> members;
  for (RuleViolations bit = 1; bit <= violations; bit *= 2) {
    if (violations & bit) members.push_back(bit);
  }
  return members;
}

std::optional<Cell> illegal_step(const Case& c, Cell cell, RuleViolations violation) {
  const int direction = std::countr_zero(violation) % kDirections;
  Cell next = moved(cell, direction);
  if (violation & kAnyDiagonal) {
    next = moved(next, (direction + 1) % kDirections);
  } else {
    if (on_board(c, next)) return std::nullopt;
    next = {(next.first + c.rows()) % c.rows(), (next.second + c.columns()) % c.columns()};
    if (violation & sideways(kWrapsToNextRow)) next.first += kStepTowards[direction].second;
  }
  return on_board(c, next) ? std::optional(next) : std::nullopt;
}

void for_each_walk(const Case& c, RuleViolations violations,
                   const std::function<bool(const Path&)>& visit) {
  Walker(c, violations, visit).run();
}

std::optional<Walk> find_walk(const Case& c, RuleViolations violations) {
  const std::size_t length = letters_to_spell(c, violations).size();
  Walk found = {.lacks_first = (violations & kSkipsFirst) != 0};
  for_each_walk(c, violations, [&](const Path& walk) {
    if (walk.size() == length) found.cells = walk;
    return found.cells.empty();
  });
  return found.cells.size() == length ? std::optional(found) : std::nullopt;
}

std::optional<Walk> find_walk_from_either_end(const Case& c, RuleViolations violations) {
  if (std::optional<Walk> forwards = find_walk(c, violations)) return forwards;
  std::optional<Walk> backwards = find_walk(viewed(c, word_search::kReversedWord), violations);
  if (!backwards) return std::nullopt;
  std::reverse(backwards->cells.begin(), backwards->cells.end());
  backwards->lacks_first = (violations & kSkipsLast) != 0;
  return backwards;
}

}  // namespace wsjudge
