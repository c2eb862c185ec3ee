#include "judge/word_search/hints/walks.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <cstddef>
#include <string_view>
#include <vector>

namespace wsjudge {
namespace {

constexpr int kSmallBudget = 1000;
constexpr std::size_t kLargestBudget = 50'000;
constexpr std::size_t kDeepestWalk = 2000;

std::string_view letters_to_spell(const Case& c, RuleViolations violations) {
  std::string_view word = c.word;
  if ((violations & kSkipsLast) && !word.empty()) word.remove_suffix(1);
  if ((violations & kSkipsFirst) && !word.empty()) word.remove_prefix(1);
  return word;
}

class Walker {
 public:
  Walker(const Case& c, RuleViolations violations, int budget,
         const std::function<bool(const Path&)>& visit)
      : case_(c),
        word_(letters_to_spell(c, violations)),
        violations_(violations),
        budget_(budget),
        visit_(visit),
        uses_(c.cells()) {}

  bool run() {
    if (word_.size() > kDeepestWalk) return false;
    for (int row = 0; row < case_.rows() && !word_.empty(); ++row) {
      for (int column = 0; column < case_.columns(); ++column) enter({row, column});
    }
    return budget_ >= 0;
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
    --budget_;
    stopped_ = budget_ < 0 || !visit_(walk_);
    if (walk_.size() < word_.size()) step_from(cell);
    --uses(cell);
    walk_.pop_back();
  }

  void step_from(Cell cell) {
    for (int direction = 0; direction < kDirections; ++direction) {
      if (on_board(case_, moved(cell, direction))) enter(moved(cell, direction));
    }
    for (RuleViolations left = violations_ & (kAnyDiagonal | kAnyWrap); left != 0;
         left &= left - 1) {
      const RuleViolations lowest = 1U << std::countr_zero(left);
      if (const std::optional<Cell> next = illegal_step(case_, cell, lowest)) enter(*next);
    }
  }

  const Case& case_;
  std::string_view word_;
  RuleViolations violations_;
  int budget_;
  const std::function<bool(const Path&)>& visit_;
  std::vector<int> uses_;
  Path walk_;
  bool stopped_ = false;
};

}  // namespace

std::optional<Cell> illegal_step(const Case& c, Cell cell, RuleViolations violation) {
  const int direction = std::countr_zero(violation) % kDirections;
  Cell next = moved(cell, direction);
  if (violation & kAnyDiagonal) {
    next = moved(next, (direction + 1) % kDirections);
  } else {
    if (on_board(c, next)) return std::nullopt;
    next = {(next.first + c.rows()) % c.rows(), (next.second + c.columns()) % c.columns()};
    if (violation >= kRunsOn) next.first += kStepTowards[direction].second;
  }
  return on_board(c, next) ? std::optional(next) : std::nullopt;
}

int quick_budget(const Case& c) {
  return kSmallBudget + static_cast<int>(std::min(c.cells(), kLargestBudget));
}

bool for_each_walk(const Case& c, RuleViolations violations, int budget,
                   const std::function<bool(const Path&)>& visit) {
  return Walker(c, violations, budget, visit).run();
}

FoundWalk find_walk(const Case& c, RuleViolations violations, int budget) {
  const std::size_t length = letters_to_spell(c, violations).size();
  FoundWalk found = {.lacks_first = (violations & kSkipsFirst) != 0};
  const bool settled = for_each_walk(c, violations, budget, [&](const Path& walk) {
    if (walk.size() == length) found.cells = walk;
    return found.cells.empty();
  });
  if (settled) found.exists = found.cells.size() == length;
  return found;
}

FoundWalk find_walk_from_either_end(const Case& c, RuleViolations violations, int budget) {
  FoundWalk forwards = find_walk(c, violations, budget);
  if (forwards.exists != false) return forwards;
  FoundWalk backwards = find_walk(viewed(c, word_search::kReversedWord), violations, budget);
  std::reverse(backwards.cells.begin(), backwards.cells.end());
  backwards.lacks_first = (violations & kSkipsLast) != 0;
  return backwards;
}

}  // namespace wsjudge
