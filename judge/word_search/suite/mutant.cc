#include "judge/word_search/suite/mutant.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

namespace wsjudge {
namespace {

constexpr int kCells = kMaxSide * kMaxSide;
constexpr std::array<int, 4> kDown{0, 1, 0, -1};
constexpr std::array<int, 4> kRight{1, 0, -1, 0};

class Search {
 public:
  Search(const Mutant& mutant, const Case& c)
      : bug_(mutant.bug),
        k_(mutant.k),
        style_(mutant.style),
        rows_(c.rows()),
        columns_(c.columns()),
        word_(c.word) {
    for (const std::string& row : c.board) cells_ += row;
  }

  bool run() {
    const auto count = [](const std::string& text, char c) { return std::ranges::count(text, c); };
    const auto too_few = [&](char c) { return count(cells_, c) < count(word_, c); };
    if (style_.counts_letters && std::ranges::any_of(word_, too_few)) return false;
    const bool last_is_rarer = count(cells_, word_.back()) < count(cells_, word_.front());
    if (style_.end == Style::End::kLast || (style_.end == Style::End::kRarer && last_is_rarer)) {
      std::reverse(word_.begin(), word_.end());
    }
    if (bug_ == Bug::kPrefixOnly) word_ = word_.substr(0, k_);

    int starts = 0;
    for (int i = 0; i < rows_ * columns_; ++i) {
      int cell = style_.scan & 1 ? rows_ * columns_ - 1 - i : i;
      if (style_.scan & 2) cell = cell % rows_ * columns_ + cell / rows_;
      if (!can_enter(cell, 0) || (bug_ == Bug::kSkipsStart && cell == k_)) continue;
      if (bug_ == Bug::kFewStarts && ++starts > k_) break;
      if (visit(cell, 0, 0)) return true;
      if (bug_ == Bug::kKeepsMarksInStart) used_ = 0;
      if (bug_ == Bug::kMemoInStart || bug_ == Bug::kMemoByDirection) failures_.clear();
      if (bug_ == Bug::kGivesUpInStart) entered_ = 0;
    }
    return false;
  }

 private:
  std::uint64_t bit(int cell) const {
    if (bug_ == Bug::kShortMask && cell >= k_) return 0;
    if (bug_ == Bug::kKeyStride) cell = cell / columns_ * k_ + cell % columns_;
    if (bug_ == Bug::kKeyModulo) cell %= k_;
    return std::uint64_t{1} << cell;
  }

  // What a used cell looks like; 0 matches no letter.
  int marked(int letter) const {
    if (bug_ == Bug::kMarkAdds) return letter + k_;
    if (bug_ == Bug::kMarkXors) return letter ^ k_;
    if (bug_ == Bug::kMarkReflects) return k_ - letter;
    return bug_ == Bug::kMarkIsLetter ? k_ : 0;
  }

  bool can_enter(int cell, int index) const {
    bool used = (used_ & bit(cell)) != 0;
    if (bug_ == Bug::kShortMemory) used = used && index - entered_at_[cell] <= k_;
    const int letter = used ? marked(cells_[cell]) : cells_[cell];
    if (bug_ == Bug::kLettersModulo) return !used && letter % k_ == word_[index] % k_;
    return letter == word_[index];
  }

  // The cell one step away, or -1. Direction 4 is the extra step.
  int neighbour(int cell, int direction) const {
    int row = cell / columns_ + (direction == 4 ? k_ / 5 - 2 : kDown[direction]);
    int column = cell % columns_ + (direction == 4 ? k_ % 5 - 2 : kRight[direction]);
    if (direction == k_) {
      if (bug_ == Bug::kMissingDirection) return -1;
      if (bug_ == Bug::kFlatArray) row += (column >= columns_) - (column < 0);
      if (bug_ == Bug::kTorus) row = (row + rows_) % rows_;
      if (bug_ == Bug::kTorus || bug_ == Bug::kFlatArray) column = (column + columns_) % columns_;
    }
    const bool inside = row >= 0 && row < rows_ && column >= 0 && column < columns_;
    return inside ? row * columns_ + column : -1;
  }

  // Whether a memo turns this visit away. Any earlier visit failed, or the search would be over.
  bool remembered(int cell, int index, int from) {
    if (bug_ == Bug::kMemo || bug_ == Bug::kMemoInStart || bug_ == Bug::kMemoByDirection) {
      failures_.resize(word_.size());
      return failures_[index][cell][bug_ == Bug::kMemoByDirection ? from : 0]++ >= k_;
    }
    if (bug_ != Bug::kMemoOnShortMask) return false;
    return !seen_.emplace(cell, index, used_ % (std::uint64_t{1} << k_)).second;
  }

  bool visit(int cell, int index, int from) {
    if (index + 1 == std::ssize(word_)) return true;
    if (bug_ >= Bug::kGivesUp && ++entered_ > k_) return bug_ == Bug::kAssumesFound;
    if (remembered(cell, index, from)) return false;

    const std::uint64_t used_before = used_;
    const int entered_before = std::exchange(entered_at_[cell], index);
    used_ |= bit(cell);
    for (int i = 0; i < (bug_ == Bug::kExtraStep ? 5 : 4); ++i) {
      const int direction = i < 4 ? style_.directions[i] : 4;
      const int next = neighbour(cell, direction);
      if (next < 0 || !can_enter(next, index + 1)) continue;
      if (visit(next, index + 1, direction)) return true;
      if (bug_ == Bug::kGreedy && index + 1 == k_) break;
    }
    entered_at_[cell] = entered_before;
    const bool keeps_marks = bug_ == Bug::kKeepsMarks || bug_ == Bug::kKeepsMarksInStart;
    used_ = keeps_marks ? used_ & ~(index < k_ ? bit(cell) : 0) : used_before;
    return false;
  }

  Bug bug_;
  int k_;
  Style style_;
  int rows_, columns_;
  std::string word_, cells_;
  std::uint64_t used_ = 0;
  int entered_ = 0;
  std::array<int, kCells> entered_at_{};
  std::vector<std::array<std::array<int, 4>, kCells>> failures_;  // Empty until a memo needs it.
  std::set<std::tuple<int, int, std::uint64_t>> seen_;
};

}  // namespace

std::vector<Style> all_styles() {
  std::vector<Style> styles;
  for (const Style::End end : {Style::End::kFirst, Style::End::kLast, Style::End::kRarer}) {
    for (int bits = 0; bits < 8; ++bits) {
      Style style{.end = end, .scan = bits / 2, .counts_letters = bits % 2 == 1};
      do {
        styles.push_back(style);
      } while (std::next_permutation(style.directions.begin(), style.directions.end()));
    }
  }
  return styles;
}

bool Mutant::exist(const Case& c) const { return Search(*this, c).run(); }

std::string Mutant::describe() const {
  return fmt::format("bug {} with k = {}: directions {}, end {}, scan {}, counts letters: {}",
                     static_cast<int>(bug), k, fmt::join(style.directions, ""),
                     static_cast<int>(style.end), style.scan, style.counts_letters);
}

}  // namespace wsjudge
