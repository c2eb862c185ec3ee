#include "solution/support/baselines.h"

#include <array>

#define Solution TextbookSolution
#include "solution/backtracking.hpp"
#undef Solution
#define Solution PrunedSolution
#include "solution/pruned.hpp"
#undef Solution
#define Solution BitboardSolution
#include "solution/bitboard.hpp"
#undef Solution

namespace word_search::support {
namespace {

// board[row][col] holds *letter. The word ends in a zero byte.
bool extend(Board& board, int rows, int cols, int row, int col, const char* letter) {
  const char next = letter[1];
  if (next == 0) return true;
  const auto step = [&](int r, int c) {
    return board[r][c] == next && extend(board, rows, cols, r, c, letter + 1);
  };
  board[row][col] = 0;
  const bool found = (col + 1 < cols && step(row, col + 1)) || (col > 0 && step(row, col - 1)) ||
                     (row + 1 < rows && step(row + 1, col)) || (row > 0 && step(row - 1, col));
  board[row][col] = *letter;
  return found;
}

}  // namespace

bool textbook(Board& board, const std::string& word) {
  return TextbookSolution().exist(board, word);
}

bool pruned_file(Board& board, const std::string& word) {
  return PrunedSolution().exist(board, word);
}

bool bitboard_file(Board& board, const std::string& word) {
  BitboardSolution solution;
  return solution.exist(board, word);
}

bool in_place(Board& board, const std::string& word) {
  const int rows = static_cast<int>(board.size()), cols = static_cast<int>(board[0].size());
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      if (board[row][col] == word[0] && extend(board, rows, cols, row, col, word.c_str())) {
        return true;
      }
    }
  }
  return false;
}

bool pruned(Board& board, const std::string& word) {
  std::array<int, 256> spare{};
  for (const auto& row : board) {
    for (const unsigned char letter : row) ++spare[letter];
  }
  const unsigned char first = word.front(), last = word.back();
  const bool from_the_end = spare[last] < spare[first];
  for (const unsigned char letter : word) {
    if (--spare[letter] < 0) return false;
  }
  return from_the_end ? in_place(board, {word.rbegin(), word.rend()}) : in_place(board, word);
}

}  // namespace word_search::support
