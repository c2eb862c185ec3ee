#include "judge/word_search/suite/mutant.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <limits>
#include <set>
#include <tuple>
#include <utility>

namespace wsjudge {
namespace {

static_assert(static_cast<int>(Bug::kCount) <= std::numeric_limits<std::uint64_t>::digits);

constexpr int kCells = kMaxSide * kMaxSide;
constexpr int kNoCell = -1;
constexpr std::array<Cell, 4> kStepByCompass = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

std::ptrdiff_t occurrences(const std::string& text, char letter) {
  return std::ranges::count(text, letter);
}

}  // namespace

// One call. Cells are numbered row by row.
class Mutant::Search {
 public:
  Search(const Mutant& mutant, const Case& c)
      : mutant_(mutant), rows_(c.rows()), columns_(c.columns()), word_(c.word) {
    for (const std::string& row : c.board) cells_ += row;
    if (has(kKeepsMarksBetweenCalls)) used_ = mutant.marks_;
  }

  bool run() {
    if (has(kConstant)) return k(kConstant) != 0;
    if (!passes_counts()) return false;
    if (starts_from_last_letter()) std::reverse(word_.begin(), word_.end());
    if (has(kDropsLoneStart) && occurrences(cells_, word_.front()) == 1) return false;
    if (has(kPrefixOnly)) word_ = word_.substr(0, k(kPrefixOnly));
    if (has(kStopsOneShort)) word_.pop_back();
    if (has(kLowersCellsOnly)) {
      for (char& cell : cells_) cell = static_cast<char>(std::tolower(cell));
    }
    return word_.empty() || try_starts();
  }

  std::uint64_t marks() const { return used_; }

 private:
  using enum Bug;

  bool has(Bug bug) const { return mutant_.has(bug); }
  int k(Bug bug) const { return mutant_.k(bug); }

  bool passes_counts() const {
    const bool counts =
        mutant_.style_.counts_letters || has(kNeedsSpareLetters) || has(kNeedsExactCounts);
    const auto is_enough = [&](char letter) {
      const std::ptrdiff_t spare = occurrences(cells_, letter) - occurrences(word_, letter);
      if (has(kNeedsSpareLetters)) return spare > 0;
      return has(kNeedsExactCounts) ? spare == 0 : spare >= 0;
    };
    return !counts || std::ranges::all_of(word_, is_enough);
  }

  bool starts_from_last_letter() const {
    if (mutant_.style_.end != Style::End::kRarer) return mutant_.style_.end == Style::End::kLast;
    return occurrences(cells_, word_.back()) < occurrences(cells_, word_.front());
  }

  int scanned_cell(int turn) const {
    if (mutant_.style_.scans_backwards) turn = rows_ * columns_ - 1 - turn;
    return mutant_.style_.scans_by_column ? turn % rows_ * columns_ + turn / rows_ : turn;
  }

  bool is_on_board(int row, int column) const {
    return row >= 0 && row < rows_ && column >= 0 && column < columns_;
  }

  // Whether the cell is on the side of the board that `bug` leaves out.
  bool is_left_out(Bug bug, int cell) const {
    if (!has(bug)) return false;
    const auto [down, right] = kStepByCompass[k(bug)];
    return !is_on_board(cell / columns_ + down, cell % columns_ + right);
  }

  bool may_start_at(int cell) const {
    if (has(kSkipsStart) && cell == k(kSkipsStart)) return false;
    return !is_left_out(kNeverStartsOn, cell) && !is_left_out(kNeverEnters, cell);
  }

  bool try_starts() {
    const int turns = has(kFirstCellOnly) ? 1 : rows_ * columns_;
    const int line_length = mutant_.style_.scans_by_column ? rows_ : columns_;
    int starts = 0;
    for (int turn = 0; turn < turns; ++turn) {
      const int cell = scanned_cell(turn);
      if (!may_start_at(cell)) continue;
      if (!has(kAnyFirstLetter) && !try_to_enter(cell, 0)) continue;
      if (has(kFewStarts) && ++starts > k(kFewStarts)) break;
      if (visit(cell, 0, 0)) return true;
      if (has(kKeepsMarksInStart)) used_ = 0;
      if (has(kMemoInStart) || has(kMemoByDirection)) failures_.clear();
      if (has(kGivesUpInStart)) entered_ = 0;
      if (has(kOneStartInALine)) turn += line_length - 1 - turn % line_length;
    }
    return false;
  }

  std::uint64_t bit(int cell) const {
    if (has(kShortMask) && cell >= k(kShortMask)) return 0;
    if (has(kKeyStride)) cell = cell / columns_ * k(kKeyStride) + cell % columns_;
    if (has(kKeyModulo)) cell %= k(kKeyModulo);
    return std::uint64_t{1} << cell;
  }

  // What a used cell looks like; 0 matches no letter.
  int marked(int letter) const {
    if (has(kMarkAdds)) return letter + k(kMarkAdds);
    if (has(kMarkXors)) return letter ^ k(kMarkXors);
    if (has(kMarkReflects)) return k(kMarkReflects) - letter;
    return has(kMarkIsLetter) ? k(kMarkIsLetter) : 0;
  }

  bool is_used(int cell, int index) const {
    if ((used_ & bit(cell)) == 0) return false;
    return !has(kShortMemory) || index - entered_at_[cell] <= k(kShortMemory);
  }

  bool matches(int letter, int index) const {
    if (!has(kLettersModulo)) return letter == word_[index];
    return letter % k(kLettersModulo) == word_[index] % k(kLettersModulo);
  }

  bool try_to_enter(int cell, int index) {
    if (is_used(cell, index)) return marked(cells_[cell]) == word_[index];
    if (matches(cells_[cell], index)) return true;
    if (has(kMarksBeforeComparing)) used_ |= bit(cell);
    return false;
  }

  // Or kNoCell.
  int neighbour(Cell from, const Step& step) const {
    int row = from.first + step.down;
    int column = from.second + step.right;
    if (step.changes_row && (column < 0 || column >= columns_)) row += step.right;
    if (step.wraps) row = (row + rows_) % rows_;
    if (step.wraps || step.changes_row) column = (column + columns_) % columns_;
    if (!is_on_board(row, column)) return kNoCell;
    const int cell = row * columns_ + column;
    return is_left_out(kNeverEnters, cell) ? kNoCell : cell;
  }

  // Whether a memo turns this visit away. Any earlier visit failed, or the search would be over.
  bool is_remembered(int cell, int index, std::size_t last_step) {
    if (has(kMemoOnShortMask)) {
      return !seen_.emplace(cell, index, used_ % (std::uint64_t{1} << k(kMemoOnShortMask))).second;
    }
    if (!has(kMemo) && !has(kMemoInStart) && !has(kMemoByDirection)) return false;
    const std::size_t sides = has(kMemoByDirection) ? mutant_.steps_.size() : 1;
    const std::size_t side = has(kMemoByDirection) ? last_step : 0;
    failures_.resize(word_.size() * sides);
    const int most_failures = k(kMemo) + k(kMemoInStart) + k(kMemoByDirection);
    return failures_[index * sides + side][cell]++ >= most_failures;
  }

  bool gives_up() {
    if (!has(kGivesUp) && !has(kGivesUpInStart) && !has(kAssumesFound)) return false;
    return ++entered_ > k(kGivesUp) + k(kGivesUpInStart) + k(kAssumesFound);
  }

  // Whether the base case is reached once the last letter has matched at this cell.
  bool reaches_base_case(int cell) const {
    if (!has(kEndsAfterBounds) && !has(kEndsAfterVisited)) return true;
    return std::ranges::any_of(mutant_.steps_, [&](const Step& step) {
      const int next = neighbour({cell / columns_, cell % columns_}, step);
      return next != kNoCell && (has(kEndsAfterBounds) || (used_ & bit(next)) == 0);
    });
  }

  bool stays_marked(int index) const {
    if (has(kKeepsMarks)) return index >= k(kKeepsMarks);
    if (has(kKeepsMarksInStart)) return index >= k(kKeepsMarksInStart);
    return has(kKeepsStartMarked) && index == 0;
  }

  // The cell has been accepted for letter `index`.
  bool visit(int cell, int index, std::size_t last_step) {
    if (index + 1 == std::ssize(word_)) return reaches_base_case(cell);
    if (gives_up()) return has(kAssumesFound);
    if (is_remembered(cell, index, last_step)) return false;

    const bool stays_free = has(kLeavesStartUnmarked) && index == 0;
    const std::uint64_t new_mark = stays_free ? 0 : bit(cell) & ~used_;
    const int entered_before = std::exchange(entered_at_[cell], index);
    used_ |= new_mark;
    if (try_neighbours(cell, index + 1)) return true;
    entered_at_[cell] = entered_before;
    if (!stays_marked(index)) used_ &= ~new_mark;
    return false;
  }

  bool try_neighbours(int cell, int index) {
    const Cell from = {cell / columns_, cell % columns_};
    const bool is_greedy = has(kAlwaysGreedy) || (has(kGreedy) && index == k(kGreedy));
    const std::size_t steps = has(kFirstDirectionOnly) ? 1 : mutant_.steps_.size();
    for (std::size_t step = 0; step < steps; ++step) {
      const int next = neighbour(from, mutant_.steps_[step]);
      if (next != kNoCell && try_to_enter(next, index)) {
        if (visit(next, index, step)) return true;
        if (is_greedy) break;
      }
      if (has(kUnmarksInLoop)) used_ &= ~bit(cell);
    }
    return false;
  }

  const Mutant& mutant_;
  int rows_, columns_;
  std::string word_, cells_;
  std::uint64_t used_ = 0;
  int entered_ = 0;
  std::array<int, kCells> entered_at_{};
  std::vector<std::array<int, kCells>> failures_;  // Empty until a memo needs it.
  std::set<std::tuple<int, int, std::uint64_t>> seen_;
};

std::vector<Style> all_styles() {
  std::vector<Style> styles;
  for (const Style::End end : {Style::End::kFirst, Style::End::kLast, Style::End::kRarer}) {
    for (const bool by_column : {false, true}) {
      for (const bool backwards : {false, true}) {
        for (const bool counts : {false, true}) {
          Style style = {.end = end,
                         .scans_backwards = backwards,
                         .scans_by_column = by_column,
                         .counts_letters = counts};
          do {
            styles.push_back(style);
          } while (std::next_permutation(style.directions.begin(), style.directions.end()));
        }
      }
    }
  }
  return styles;
}

Mutant::Mutant(std::vector<PlantedBug> bugs, const Style& style)
    : bugs_(std::move(bugs)), style_(style), steps_(make_steps()) {
  for (const auto& [bug, constant] : bugs_) {
    planted_ |= std::uint64_t{1} << static_cast<int>(bug);
    constants_[static_cast<std::size_t>(bug)] = constant;
  }
}

std::vector<Mutant::Step> Mutant::make_steps() const {
  std::vector<Step> steps;
  for (const int direction : style_.directions) {
    const auto affects = [&](Bug bug) {
      return std::ranges::any_of(
          bugs_, [&](const PlantedBug& one) { return one.bug == bug && one.k == direction; });
    };
    if (affects(Bug::kMissingDirection)) continue;
    const auto [down, right] = kStepByCompass[direction];
    steps.push_back({down, right, affects(Bug::kTorus), affects(Bug::kFlatArray)});
  }
  for (const auto& [bug, code] : bugs_) {
    if (bug != Bug::kExtraStep) continue;
    steps.push_back({code / kStepsAcross - kLongestStep, code % kStepsAcross - kLongestStep});
  }
  return steps;
}

bool Mutant::exist(const Case& c) {
  if (found_ && has(Bug::kKeepsFoundBetweenCalls)) return true;
  Search search(*this, c);
  found_ = search.run();
  marks_ = search.marks();
  return found_;
}

std::string Mutant::describe() const {
  std::string text;
  for (const auto& [bug, constant] : bugs_) {
    text += fmt::format("bug {} with k = {}, ", static_cast<int>(bug), constant);
  }
  return text + fmt::format("directions {}, end {}, backwards: {}, by column: {}, counts: {}",
                            fmt::join(style_.directions, ""), static_cast<int>(style_.end),
                            style_.scans_backwards, style_.scans_by_column, style_.counts_letters);
}

}  // namespace wsjudge
