#include "judge/word_search/draw.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <vector>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr int kMaxRows = 20;
constexpr int kMaxRowsEvenlySpaced = 3;  // A taller board has no empty lines, to fit the screen.
// Both fit a terminal of 80 columns.
constexpr int kMaxColumns = 38;
constexpr int kMaxColumnsWithArrows = 18;
constexpr std::size_t kMaxWordShown = 60;

struct Window {
  int first = 0;
  int size = 0;
  int end() const { return first + size; }
};

Window window_around(int centre, int size, int whole) {
  size = std::min(size, whole);
  return {std::clamp(centre - size / 2, 0, whole - size), size};
}

// The cells within both windows, all as wide as the widest.
struct Excerpt {
  Excerpt(const Case& c, Cell centre, int most_columns)
      : board(c.board),
        rows(window_around(centre.first, kMaxRows, c.rows())),
        columns(window_around(centre.second, most_columns, c.columns())) {
    for (int row = rows.first; row < rows.end(); ++row) {
      for (int column = columns.first; column < columns.end(); ++column)
        width = std::max(width, cell({row, column}).size());
    }
  }

  std::string cell(Cell at) const {
    const char letter = board[at.first][at.second];
    return fmt::format("{:<{}}", letter == ' ' ? "' '" : printable({&letter, 1}), width);
  }

  const std::vector<std::string>& board;
  Window rows, columns;
  std::size_t width = 1;
};

// A place in a drawing, counted in half cells: cell (r, c) is at (2r, 2c), and the gaps round it
// have an odd coordinate.
using Spot = std::pair<int, int>;

bool is_gap(int coordinate) { return coordinate % 2 != 0; }

// One of the eight. A step to a cell that does not touch has gone over an edge, and so has set out
// away from that cell.
Cell direction_of(Cell from, Cell to) {
  const int down = to.first - from.first;
  const int right = to.second - from.second;
  if (std::abs(down) <= 1 && std::abs(right) <= 1) return {down, right};
  const auto over_the_edge = [](int distance) {
    if (std::abs(distance) <= 1) return 0;
    return distance > 0 ? -1 : 1;
  };
  return {over_the_edge(down), over_the_edge(right)};
}

std::map<Spot, std::string> arrows_of(const Path& path) {
  using ByDirection = std::array<std::array<const char*, 3>, 3>;
  constexpr ByDirection kOneStep = {{{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}}};
  constexpr ByDirection kTwoSteps = {{{"╳", "↕", "╳"}, {"↔", "", "↔"}, {"╳", "↕", "╳"}}};
  std::map<Spot, std::string> arrows;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const auto [down, right] = direction_of(path[i - 1], path[i]);
    const Spot leaves = {2 * path[i - 1].first + down, 2 * path[i - 1].second + right};
    const Spot arrives = {2 * path[i].first - down, 2 * path[i].second - right};
    const char* const arrow = kOneStep[down + 1][right + 1];
    for (const Spot& spot : {leaves, arrives}) {
      std::string& drawn = arrows.try_emplace(spot, arrow).first->second;
      if (drawn != arrow) drawn = kTwoSteps[down + 1][right + 1];
    }
  }
  return arrows;
}

std::vector<std::string> plain_lines(const Excerpt& excerpt) {
  std::vector<std::string> lines;
  for (int row = excerpt.rows.first; row < excerpt.rows.end(); ++row) {
    std::string& line = lines.emplace_back();
    for (int column = excerpt.columns.first; column < excerpt.columns.end(); ++column)
      line += excerpt.cell({row, column}) + ' ';
  }
  return lines;
}

std::vector<std::string> lines_with_arrows(const Excerpt& excerpt, const Path& path) {
  const std::map<Spot, std::string> arrows = arrows_of(path);
  const auto text_at = [&](int y, int x) {
    const auto found = arrows.find({y, x});
    std::string arrow = found == arrows.end() ? " " : found->second;
    if (is_gap(x)) return arrow;
    if (is_gap(y)) return ' ' + arrow + std::string(excerpt.width, ' ');
    const Cell cell = {y / 2, x / 2};
    const auto uses = std::ranges::count(path, cell);
    const bool in_brackets = uses > 1 || (uses == 1 && path.size() == 1);
    return in_brackets ? '[' + excerpt.cell(cell) + ']' : ' ' + excerpt.cell(cell) + ' ';
  };
  std::vector<std::string> lines;
  for (int y = 2 * excerpt.rows.first - 1; y < 2 * excerpt.rows.end(); ++y) {
    std::string& line = lines.emplace_back();
    for (int x = 2 * excerpt.columns.first - 1; x < 2 * excerpt.columns.end(); ++x)
      line += text_at(y, x);
  }
  if (excerpt.rows.size > kMaxRowsEvenlySpaced)
    std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
  return lines;
}

// Without the blank lines above and below, and the blanks to the left and the right.
std::string cropped(const std::vector<std::string>& lines) {
  std::size_t margin = std::string::npos;
  for (const std::string& line : lines) margin = std::min(margin, line.find_first_not_of(' '));
  std::string text;
  for (const std::string& line : lines) {
    const std::size_t last = line.find_last_not_of(' ');
    if (last != std::string::npos) text += line.substr(margin, last + 1 - margin);
    if (!text.empty()) text += '\n';
  }
  return text.substr(0, text.find_last_not_of('\n') + 1);
}

}  // namespace

std::string draw(const Case& c, const Path& path, std::size_t focus) {
  if (c.cells() == 0) return "(an empty board)";
  const Excerpt excerpt = path.empty() ? Excerpt(c, {0, 0}, kMaxColumns)
                                       : Excerpt(c, path[focus], kMaxColumnsWithArrows);
  std::string text;
  if (excerpt.rows.size < c.rows() || excerpt.columns.size < c.columns()) {
    text = fmt::format("An excerpt of the {}x{} board: rows {}-{}, columns {}-{}.\n", c.rows(),
                       c.columns(), excerpt.rows.first + 1, excerpt.rows.end(),
                       excerpt.columns.first + 1, excerpt.columns.end());
  }
  return text + cropped(path.empty() ? plain_lines(excerpt) : lines_with_arrows(excerpt, path));
}

std::string quoted_word(const std::string& word) {
  const std::string text = '"' + printable(clipped(word, kMaxWordShown)) + '"';
  return word.size() > kMaxWordShown ? fmt::format("{} ({} letters)", text, word.size()) : text;
}

std::string describe(const Case& c) {
  return fmt::format("word {} on a {}x{} board", quoted_word(c.word), c.rows(), c.columns());
}

}  // namespace wsjudge
