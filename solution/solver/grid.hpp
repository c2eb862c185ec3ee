// The grid: a board of any size in one array, with a border of empty cells (sentinels), so that no
// step needs a bounds check. Building it costs O(cells).
//
//   a b      . . .      A cell's neighbours are at -1, +1, -stride and +stride. One empty column
//   c d  ->  a b .      serves as the right border of a row and the left border of the next.
//            c d .      The stride is odd, so that even and odd cells are the two colours.
//            . . .
//
// A wide board is transposed, because the cost of the frontier DP grows with the length of a row.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

#include "basics.hpp"

namespace word_search::detail {

using Letter = std::int16_t;  // A byte, or kEmpty.
using Word = std::vector<Byte>;
using Cells = std::vector<int>;
constexpr Letter kEmpty = kByteValues;
constexpr int kLetters = kByteValues + 1;

// The four directions are numbered clockwise from the left. A set of sides has a bit for each.
constexpr int kDirections = 4;
constexpr int opposite(int direction) { return (direction + 2) % kDirections; }
constexpr int side_of(int direction) { return 1 << direction; }
constexpr int kLeft = side_of(0);
constexpr int kUp = side_of(1);
constexpr int kRight = side_of(2);
constexpr int kDown = side_of(3);
constexpr int kAllSides = kLeft | kUp | kRight | kDown;
constexpr int kSideSets = kAllSides + 1;

// The lowest direction in a set of sides. The lowest bit is 1, 2, 4 or 8, and the result 0 to 3.
constexpr int first_direction(int sides) {
  const int side = sides & -sides;
  return side / 2 - side / 8;
}

struct Grid {
  Grid(const Board& board, const std::string& text)
      : word(text.begin(), text.end()), length(size_of(text)), path(text.size()) {
    // A board with no cells counts as one empty cell, so that the stride is always 3 or more.
    const std::size_t height = std::max<std::size_t>(board.size(), 1);
    std::size_t width = 1;
    for (const auto& row : board) width = std::max(width, row.size());
    if ((height + 2) * (width + 2) > INT32_MAX) throw std::length_error("the board is too large");
    rows = static_cast<int>(height);
    cols = static_cast<int>(width);
    stride = (std::min(rows, cols) + 1) | 1;
    size = (std::max(rows, cols) + 2) * stride;
    row_step = is_transposed() ? 1 : stride;
    col_step = is_transposed() ? stride : 1;
    letters = std::vector<Letter>(size, kEmpty);
    for (int row = 0; row < size_of(board); ++row) {
      int cell = cell_at(row, 0);
      for (const Byte letter : board[row]) {
        letters[cell] = letter;
        cell += col_step;
      }
    }
  }

  bool is_transposed() const { return cols > rows; }
  int cell_at(int row, int col) const { return stride + row * row_step + col * col_step; }

  // The neighbour in each direction.
  std::array<int, kDirections> around(int cell) const {
    return {cell - 1, cell - stride, cell + 1, cell + stride};
  }

  // The cells that could stand at position i.
  Cells cells_for(int i) const {
    if (!reached.empty()) return reached[i];
    Cells cells(size);
    int count = 0;
    for (int cell = 0; cell < size; ++cell) {
      cells[count] = cell;
      count += letters[cell] == word[i];  // A branch could not be predicted.
    }
    cells.resize(count);
    return cells;
  }

  bool holds_real_path() const {
    std::vector<Letter> unused = letters;
    for (int i = 0; i < length; ++i) {
      const int step = i == 0 ? 1 : std::abs(path[i] - path[i - 1]);
      if (unused[path[i]] != word[i] || (step != 1 && step != stride)) return false;
      unused[path[i]] = kEmpty;
    }
    return true;
  }

  // Takes `cells` as the path, forwards or backwards, and checks it.
  Answer take_path(const Cells& cells) {
    if (size_of(cells) < length) return kUnknown;
    path = cells;
    if (!holds_real_path()) std::reverse(path.begin(), path.end());
    return holds_real_path() ? kYes : kUnknown;
  }

  Path path_on_board() const {
    Path cells(path.size());
    for (int i = 0; i < size_of(path); ++i) {
      const int y = path[i] / stride - 1;
      const int x = path[i] % stride;
      cells[i].first = is_transposed() ? x : y;
      cells[i].second = is_transposed() ? y : x;
    }
    return cells;
  }

  Word word;
  int length;
  Cells path;  // A search that says yes leaves the cell of each position here.
  std::vector<Letter> letters;
  std::vector<Cells> reached;  // The cells of each position, if Reachability has listed them.
  int rows = 0;                // These four describe the board as it was given.
  int cols = 0;
  int row_step = 0;
  int col_step = 0;
  int stride = 0;
  int size = 0;
};

}  // namespace word_search::detail
