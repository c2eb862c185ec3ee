// The grid: a board of any size in one array, with empty cells all round so that no step needs a
// bounds check. It is turned so that its rows are the short side. The stride is odd, so even and
// odd cells are the two colours. Building it costs O(cells).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "basics.hpp"

namespace word_search::detail {

using Letter = std::int16_t;  // A byte, or kEmpty.
constexpr Letter kEmpty = -1;

struct Grid {
  static constexpr Byte kBothParities = 3;

  Grid(const Board& board, const std::string& text)
      : word(text.begin(), text.end()), length(size_of(text)), path(text.size()) {
    const std::size_t rows = board.size();
    std::size_t cols = 0;
    for (const auto& row : board) cols = std::max(cols, row.size());
    if ((rows + 2) * (cols + 2) > INT32_MAX) throw std::length_error("the board is too large");
    is_turned = cols > rows;
    width = static_cast<int>(std::min(rows, cols));
    stride = (width + 1) | 1;
    size = static_cast<int>(std::max(rows, cols) + 2) * stride;
    parities.assign(size, kBothParities);
    letters.assign(size, kEmpty);
    const int step = is_turned ? stride : 1;
    for (int row = 0; row < size_of(board); ++row) {
      int cell = stride + row * (is_turned ? 1 : stride);
      for (const Byte letter : board[row]) {
        letters[cell] = letter;
        cell += step;
      }
    }
  }

  // Clockwise from the left.
  std::array<int, 4> around(int cell) const {
    return {cell - 1, cell - stride, cell + 1, cell + stride};
  }

  bool fits(int cell, int i) const {
    return letters[cell] == word[i] && ((parities[cell] >> (i % 2)) & 1);
  }

  Path path_on_board() const {
    Path cells;
    cells.reserve(length);
    for (const int cell : path) {
      const int y = cell / stride - 1;
      const int x = cell % stride;
      cells.emplace_back(is_turned ? x : y, is_turned ? y : x);
    }
    return cells;
  }

  std::vector<Byte> word;
  int length;
  std::vector<int> path;  // A search that says yes leaves the cell of each position here.
  std::vector<Letter> letters;
  std::vector<Byte> parities;  // Bit p: the cell may stand at positions of parity p.
  bool is_turned = false;
  int width = 0;
  int stride = 0;
  int size = 0;
};

}  // namespace word_search::detail
