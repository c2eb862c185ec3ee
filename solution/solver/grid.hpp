// The grid: a board of any size in one array, with empty cells all round so that no step needs a
// bounds check. It is turned so that its rows are the short side. The stride is odd, so even and
// odd cells are the two colours. Building it costs O(cells).
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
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

// A cell's sides, as bits. Way w of around() is side 1 << w, and way w ^ 2 is the opposite one.
constexpr int kLeft = 1;
constexpr int kUp = 2;
constexpr int kRight = 4;
constexpr int kDown = 8;
constexpr int kSideSets = 16;

// The letters that stand side by side in a word.
class LetterPairs {
 public:
  explicit LetterPairs(const Word& word) {
    for (int i = 1; i < size_of(word); ++i) pairs_[word[i - 1] * kLetters + word[i]] = true;
  }
  bool has(Letter a, Letter b) const {
    return pairs_[a * kLetters + b] || pairs_[b * kLetters + a];
  }

 private:
  std::bitset<kLetters * kLetters> pairs_;
};

struct Grid {
  Grid(const Board& board, const std::string& text)
      : word(text.begin(), text.end()), length(size_of(text)), path(text.size()) {
    const std::size_t rows = board.size();
    std::size_t cols = 0;
    for (const auto& row : board) cols = std::max(cols, row.size());
    if ((rows + 2) * (cols + 2) > INT32_MAX) throw std::length_error("the board is too large");
    is_turned = cols > rows;
    stride = static_cast<int>(std::min(rows, cols) + 1) | 1;
    size = static_cast<int>(std::max(rows, cols) + 2) * stride;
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
    Path cells;
    for (const int cell : path) {
      const int y = cell / stride - 1;
      const int x = cell % stride;
      cells.emplace_back(is_turned ? x : y, is_turned ? y : x);
    }
    return cells;
  }

  Word word;
  int length;
  Cells path;  // A search that says yes leaves the cell of each position here.
  std::vector<Letter> letters;
  std::vector<Cells> reached;  // If known: a few cells for each position.
  bool is_turned = false;
  int stride = 0;
  int size = 0;
};

}  // namespace word_search::detail
