// Word Search (LeetCode 79) by backtracking with two checks made before the search. This is the
// answer to the statement's follow-up, "could you use search pruning?".
//
// 1. Count the letters. A path uses no cell twice, so the board needs each letter as often as the
//    word has it.
// 2. Start from the rarer end. A path read backwards spells the word backwards, so either end will
//    do, and fewer cells to start from usually mean fewer dead ends.
//
// Time O(cells * 3^letters), memory O(rows * columns), and one level of recursion per letter.
// C++11. An empty word is always found. Rows may differ in length: a short row just has fewer
// cells.

#ifndef WORD_SEARCH_PRUNED_HPP
#define WORD_SEARCH_PRUNED_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

class Solution {
 public:
  bool exist(std::vector<std::vector<char>>& board, std::string word) {
    if (word.empty()) return true;

    LetterCounts on_board = {};
    for (const auto& row : board) {
      for (const char letter : row) ++on_board[byte_of(letter)];
    }
    if (on_board[byte_of(word.back())] < on_board[byte_of(word.front())]) {
      std::reverse(word.begin(), word.end());
    }
    if (!take_letters(on_board, word)) return false;

    copy_with_border(board);
    for (std::size_t cell = stride_; cell < cells_.size() - stride_; ++cell) {
      if (holds(cell, word[0]) && search(word, cell, 0)) return true;
    }
    return false;
  }

 private:
  using LetterCounts = std::array<int, 256>;  // One for each value of a byte.
  enum { kBlocked = -1 };                     // No letter has this value.

  // A char may be negative, and an index must not be.
  static unsigned char byte_of(char letter) { return static_cast<unsigned char>(letter); }

  // Takes a cell from `spare` for each letter of the word. False if some letter runs out.
  static bool take_letters(LetterCounts& spare, const std::string& word) {
    for (const char letter : word) {
      if (spare[byte_of(letter)] == 0) return false;
      --spare[byte_of(letter)];
    }
    return true;
  }

  // Lays the rows end to end, with blocked cells all round, so that no step needs a bounds check.
  void copy_with_border(const std::vector<std::vector<char>>& board) {
    stride_ = 1;
    for (const auto& row : board) stride_ = std::max(stride_, row.size() + 1);
    cells_.assign((board.size() + 2) * stride_, kBlocked);
    for (std::size_t row = 0; row < board.size(); ++row) {
      for (std::size_t col = 0; col < board[row].size(); ++col) {
        cells_[(row + 1) * stride_ + col] = byte_of(board[row][col]);
      }
    }
  }

  bool holds(std::size_t cell, char letter) const { return cells_[cell] == byte_of(letter); }

  // `cell` holds word[index]. Can the rest of the word be spelled from there?
  bool search(const std::string& word, std::size_t cell, std::size_t index) {
    if (index + 1 == word.size()) return true;

    cells_[cell] = kBlocked;
    const auto step_to = [&](std::size_t next) {
      return holds(next, word[index + 1]) && search(word, next, index + 1);
    };
    const bool found = step_to(cell + stride_) || step_to(cell - stride_) || step_to(cell + 1) ||
                       step_to(cell - 1);
    cells_[cell] = byte_of(word[index]);  // Another path may need this cell.
    return found;
  }

  std::vector<int> cells_;  // A letter's byte, or kBlocked on the border and on the path.
  std::size_t stride_ = 0;  // From a cell to the one below it.
};

#endif  // WORD_SEARCH_PRUNED_HPP
