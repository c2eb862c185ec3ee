#include "judge/word_search/draw.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr int kMaxRows = 20;
constexpr int kMaxLine = 92;
constexpr std::size_t kMaxWordShown = 60;

struct Window {
  int first = 0;
  int size = 0;
  bool holds(int index) const { return index >= first && index < first + size; }
};

Window window_around(int centre, int size, int whole) {
  size = std::min(size, whole);
  return {std::clamp(centre - size / 2, 0, whole - size), size};
}

std::string cell_text(char cell) { return cell == ' ' ? "' '" : printable({&cell, 1}); }

}  // namespace

std::string draw(const Case& c, const Path& path, std::size_t focus) {
  if (c.cells() == 0) return "(an empty board)";
  const auto [focus_row, focus_column] = path.empty() ? std::pair(0, 0) : path[focus];
  const int digits = path.empty() ? 0 : static_cast<int>(std::to_string(path.size()).size());
  const Window rows = window_around(focus_row, kMaxRows, c.rows());
  const Window columns = window_around(focus_column, kMaxLine / (digits + 2), c.columns());

  std::vector<std::vector<std::string>> cells(rows.size);
  for (int row = 0; row < rows.size; ++row) {
    for (const char cell : c.board[rows.first + row].substr(columns.first, columns.size)) {
      cells[row].push_back(cell_text(cell));
    }
  }
  for (std::size_t step = 0; step < path.size(); ++step) {
    const auto [row, column] = path[step];
    if (!rows.holds(row) || !columns.holds(column)) continue;
    std::string& cell = cells[row - rows.first][column - columns.first];
    if (cell.size() > 1 || is_digit(cell[0])) cell += ':';
    cell += std::to_string(step + 1);
  }
  std::size_t width = 0;
  for (const auto& row : cells) {
    for (const std::string& cell : row) width = std::max(width, cell.size());
  }

  std::string text;
  if (rows.size < c.rows() || columns.size < c.columns()) {
    text = fmt::format("An excerpt of the {}x{} board: rows {}-{}, columns {}-{}.\n", c.rows(),
                       c.columns(), rows.first + 1, rows.first + rows.size, columns.first + 1,
                       columns.first + columns.size);
  }
  for (const auto& row : cells) {
    std::string line;
    for (const std::string& cell : row) line += fmt::format("{:<{}} ", cell, width);
    text.append(trimmed(line)) += '\n';
  }
  text.pop_back();
  return text;
}

std::string quoted_word(const std::string& word) {
  const std::string text = '"' + printable(clipped(word, kMaxWordShown)) + '"';
  return word.size() > kMaxWordShown ? fmt::format("{} ({} letters)", text, word.size()) : text;
}

std::string describe(const Case& c) {
  return fmt::format("word {} on a {}x{} board", quoted_word(c.word), c.rows(), c.columns());
}

}  // namespace wsjudge
