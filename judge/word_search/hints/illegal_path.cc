#include "judge/word_search/hints/illegal_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>

#include "judge/base/text.h"
#include "judge/word_search/draw.h"

namespace wsjudge {
namespace {

std::string shown_letter(char letter) { return printable({&letter, 1}); }

bool crosses_an_edge(const Case& c, Cell from, Cell to, RuleViolations wraps) {
  return std::ranges::any_of(each_of(wraps), [&](RuleViolations wrap) {
    return illegal_step(c, from, wrap) == to || illegal_step(c, to, wrap) == from;
  });
}

// What is wrong with cell `i` of the walk, or with the step to it, if that is one of `shown`.
std::string fault_at(const Case& c, const Walk& walk, std::size_t i, RuleViolations shown) {
  const Cell cell = walk.cells[i];
  const std::string letter = shown_letter(letter_at(c, cell));
  const std::string wanted = shown_letter(c.word[walk.lacks_first ? i + 1 : i]);
  if ((shown & kAnyReuse) && std::ranges::count(walk.cells, cell) > 1) {
    return fmt::format("uses the {} in brackets more than once", letter);
  }
  if ((shown & kFoldsCase) && letter != wanted) {
    return fmt::format("has {} where the word has {}", letter, wanted);
  }
  if (i == 0) return "";

  const Cell previous = walk.cells[i - 1];
  const std::string step =
      fmt::format("from {} to {}", shown_letter(letter_at(c, previous)), letter);
  const int rows_apart = std::abs(cell.first - previous.first);
  const int columns_apart = std::abs(cell.second - previous.second);
  if (rows_apart + columns_apart == 1) return "";
  if ((shown & kAnyDiagonal) && rows_apart == 1 && columns_apart == 1) {
    return "steps diagonally " + step;
  }
  return crosses_an_edge(c, previous, cell, shown & kAnyWrap) ? "crosses the edge " + step : "";
}

}  // namespace

std::string illegal_path(const Case& c, RuleViolations allowed, RuleViolations shown) {
  const std::optional<Walk> walk = find_walk_from_either_end(c, allowed);
  if (!walk || walk->cells.empty()) return "";
  const auto drawn = [&](const std::string& fault, std::size_t focus) {
    return fmt::format("This path does not count, as it {}.\n\n{}", fault,
                       draw(c, walk->cells, focus));
  };
  if (shown & kAnySkip) {
    if (walk->lacks_first) return drawn("lacks the first letter, " + shown_letter(c.word[0]), 0);
    return drawn("lacks the last letter, " + shown_letter(c.word.back()), walk->cells.size() - 1);
  }
  for (std::size_t i = 0; i < walk->cells.size(); ++i) {
    const std::string fault = fault_at(c, *walk, i, shown);
    if (!fault.empty()) return drawn(fault, i);
  }
  return "";
}

}  // namespace wsjudge
