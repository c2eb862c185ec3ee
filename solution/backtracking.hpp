// Word Search (LeetCode 79) by plain backtracking: try every cell as the start, and extend the
// path one letter at a time. This is the version to learn from and to write at an interview.
//
// Time O(cells * 3^letters), memory O(cells), and one level of recursion per letter. C++11.
// An empty word is always found. Rows may differ in length: a short row just has fewer cells.

#ifndef WORD_SEARCH_BACKTRACKING_HPP
#define WORD_SEARCH_BACKTRACKING_HPP

#include <cstddef>
#include <string>
#include <vector>

class Solution {
 public:
  // NOLINTNEXTLINE(performance-unnecessary-value-param): LeetCode fixes the signature.
  bool exist(std::vector<std::vector<char>>& board, std::string word) {
    if (word.empty()) return true;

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
  // Can word[index...] be spelled from (row, col) without stepping on a visited cell?
  static bool search(const std::vector<std::vector<char>>& board, const std::string& word,
                     std::vector<std::vector<bool>>& visited, int row, int col, std::size_t index) {
    if (row < 0 || row >= static_cast<int>(board.size())) return false;
    if (col < 0 || col >= static_cast<int>(board[row].size())) return false;
    if (visited[row][col] || board[row][col] != word[index]) return false;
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

#endif  // WORD_SEARCH_BACKTRACKING_HPP
