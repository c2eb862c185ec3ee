// Word Search (LeetCode 79) by backtracking with two checks made before the search. This is the
// answer to the statement's follow-up, "could you use search pruning?".
//
// 1. Count the letters. A path uses no cell twice, so the board needs each letter as often as the
//    word has it.
// 2. Start from the rarer end. A path read backwards spells the word backwards, so either end will
//    do, and fewer cells to start from usually mean fewer dead ends.
//
// Time O(cells * 3^letters), memory O(cells), and one level of recursion per letter. C++11.
// An empty word is always found. Rows may differ in length: a short row just has fewer cells.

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
    if (!has_enough(on_board, word)) return false;
    if (on_board[byte_of(word.back())] < on_board[byte_of(word.front())]) {
      std::reverse(word.begin(), word.end());
    }

    std::vector<std::vector<bool>> visited;
    visited.reserve(board.size());
    for (const auto& row : board) visited.emplace_back(row.size(), false);

    for (int row = 0; row < static_cast<int>(board.size()); ++row) {
      for (int col = 0; col < static_cast<int>(board[row].size()); ++col) {
        if (search(board, word, visited, row, col, 0)) return true;
      }
    }
    return false;
  }

 private:
  using LetterCounts = std::array<int, 256>;  // One for each value of a byte.

  // A char may be negative, and an index must not be.
  static unsigned char byte_of(char letter) { return static_cast<unsigned char>(letter); }

  // Is there a cell for each letter of the word?
  static bool has_enough(LetterCounts spare, const std::string& word) {
    for (const char letter : word) {
      if (spare[byte_of(letter)] == 0) return false;
      --spare[byte_of(letter)];
    }
    return true;
  }

  // Can word[index...] be spelled from (row, col) without stepping on a visited cell?
  static bool search(const std::vector<std::vector<char>>& board, const std::string& word,
                     std::vector<std::vector<bool>>& visited, int row, int col, std::size_t index) {
    if (row < 0 || row >= static_cast<int>(board.size())) return false;
    if (col < 0 || col >= static_cast<int>(board[row].size())) return false;
    if (board[row][col] != word[index] || visited[row][col]) return false;
    if (index + 1 == word.size()) return true;

    visited[row][col] = true;
    const bool found = search(board, word, visited, row - 1, col, index + 1) ||
                       search(board, word, visited, row + 1, col, index + 1) ||
                       search(board, word, visited, row, col - 1, index + 1) ||
                       search(board, word, visited, row, col + 1, index + 1);
    visited[row][col] = false;  // Another path may need this cell.
    return found;
  }
};

#endif  // WORD_SEARCH_PRUNED_HPP
