// One input of the problem, as the judge, the tests and the benchmarks hold it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace word_search {

// (row, column) of each letter in turn, counted from 0.
using Path = std::vector<std::pair<int, int>>;

// A board, one string a row, and the word to look for. In the judge all rows are equally long.
struct Case {
  std::vector<std::string> board;
  std::string word;

  int rows() const { return static_cast<int>(board.size()); }
  int columns() const { return board.empty() ? 0 : static_cast<int>(board[0].size()); }
  std::size_t cells() const { return board.size() * columns(); }
  bool operator==(const Case&) const = default;
};

// The board as the solutions take it.
inline std::vector<std::vector<char>> to_grid(const Case& c) {
  std::vector<std::vector<char>> grid;
  grid.reserve(c.board.size());
  for (const std::string& row : c.board) grid.emplace_back(row.begin(), row.end());
  return grid;
}

// Whether `path` stays on the board, moves between neighbours, repeats no cell and spells the word.
inline bool is_real_path(const Case& c, const Path& path) {
  if (path.size() != c.word.size()) return false;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const auto [row, column] = path[i];
    if (row < 0 || row >= c.rows()) return false;
    if (column < 0 || column >= std::ssize(c.board[row])) return false;
    if (c.board[row][column] != c.word[i]) return false;
    if (i == 0) continue;
    const auto [last_row, last_column] = path[i - 1];
    if (std::abs(row - last_row) + std::abs(column - last_column) != 1) return false;
  }
  Path sorted = path;
  std::sort(sorted.begin(), sorted.end());
  return std::adjacent_find(sorted.begin(), sorted.end()) == sorted.end();
}

// A view is any sum of these. The answer is the same in every view, but a search meets the cells
// in another order.
inline constexpr int kReversedWord = 1;
inline constexpr int kUpsideDown = 2;
inline constexpr int kMirrored = 4;
inline constexpr int kTransposed = 8;
inline constexpr int kViews = 16;

// The board must be rectangular.
inline Case viewed(Case c, int view) {
  if (view & kReversedWord) std::reverse(c.word.begin(), c.word.end());
  if (view & kUpsideDown) std::reverse(c.board.begin(), c.board.end());
  if (view & kMirrored) {
    for (std::string& row : c.board) std::reverse(row.begin(), row.end());
  }
  if (view & kTransposed) {
    std::vector<std::string> columns(c.columns());
    for (const std::string& row : c.board) {
      for (std::size_t i = 0; i < row.size(); ++i) columns[i] += row[i];
    }
    c.board = std::move(columns);
  }
  return c;
}

}  // namespace word_search
