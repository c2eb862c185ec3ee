#include "judge/word_search/hints/illegal_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>

#include "judge/word_search/draw.h"

namespace wsjudge {
namespace {

constexpr int kDrawingBudget = 300'000;

// What is wrong with step `i` of the walk, if it is one of `shown`. `letters` go with its cells.
std::string fault_at(const Case& c, const Path& walk, const std::string& letters, std::size_t i,
                     RuleViolations shown) {
  const std::size_t first_use = std::ranges::find(walk, walk[i]) - walk.begin();
  if ((shown & kAnyReuse) && first_use < i) {
    return fmt::format("uses one cell twice, as steps {} and {}", first_use + 1, i + 1);
  }
  if ((shown & kFoldsCase) && letter_at(c, walk[i]) != letters[i]) {
    return fmt::format("takes the {} at step {} for the word's {}", letter_at(c, walk[i]), i + 1,
                       letters[i]);
  }
  if (i == 0) return "";
  const int rows_apart = std::abs(walk[i].first - walk[i - 1].first);
  const int columns_apart = std::abs(walk[i].second - walk[i - 1].second);
  if (rows_apart + columns_apart == 1) return "";
  if ((shown & kAnyDiagonal) && rows_apart == 1 && columns_apart == 1) {
    return fmt::format("goes diagonally from step {} to step {}", i, i + 1);
  }
  for (RuleViolations wrap = kWrapsAround; wrap <= kAnyWrap; wrap *= 2) {
    if ((shown & wrap & kAnyWrap) == 0) continue;
    if (illegal_step(c, walk[i - 1], wrap) == walk[i] ||
        illegal_step(c, walk[i], wrap) == walk[i - 1]) {
      return fmt::format("goes over the edge from step {} to step {}", i, i + 1);
    }
  }
  return "";
}

}  // namespace

std::string illegal_path(const Case& c, RuleViolations allowed, RuleViolations shown) {
  const FoundWalk found = find_walk_from_either_end(c, allowed, kDrawingBudget);
  const Path& walk = found.cells;
  if (walk.empty()) return "";
  const auto drawn = [&](const std::string& fault, std::size_t step) {
    return fmt::format("It must have taken a path like this one, which {}.\n\n{}", fault,
                       draw(c, walk, step));
  };
  if (shown & kAnySkip) {
    const std::string letter = quoted_word({found.lacks_first ? c.word.front() : c.word.back()});
    if (found.lacks_first) return drawn("lacks the first letter, " + letter, 0);
    return drawn("lacks the last letter, " + letter, walk.size() - 1);
  }
  const std::string letters = c.word.substr(found.lacks_first ? 1 : 0);
  for (std::size_t i = 0; i < walk.size(); ++i) {
    const std::string fault = fault_at(c, walk, letters, i, shown);
    if (!fault.empty()) return drawn(fault, i);
  }
  return "";
}

}  // namespace wsjudge
