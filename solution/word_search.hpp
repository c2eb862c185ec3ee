// Word Search (LeetCode 79), exact at any size. C++17, standard library only.
// An empty word is always found. Rows may differ in length: a short row just has fewer cells.

#ifndef WORD_SEARCH_WORD_SEARCH_HPP
#define WORD_SEARCH_WORD_SEARCH_HPP

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace word_search {

// The (row, column) of each letter of the word, or nothing when no path spells it.
inline std::optional<std::vector<std::pair<int, int>>> find_path(
    const std::vector<std::vector<char>>& board, const std::string& word) {
  std::vector<std::pair<int, int>> path;
  if (word.empty()) return path;
  std::array<int, 256> spare{};
  std::vector<std::size_t> first{0};
  for (const auto& row : board) {
    for (const unsigned char letter : row) ++spare[letter];
    first.push_back(first.back() + row.size());
  }
  const bool flip = spare[static_cast<unsigned char>(word.back())] <
                    spare[static_cast<unsigned char>(word.front())];
  for (const unsigned char letter : word) {
    if (--spare[letter] < 0) return std::nullopt;
  }
  const std::string text = flip ? std::string(word.rbegin(), word.rend()) : word;
  std::vector<char> used(first.back());
  std::vector<int> tried;
  const int rows = static_cast<int>(board.size());
  const auto enter = [&](int r, int c) {
    if (r < 0 || r >= rows || c < 0 || c >= static_cast<int>(board[r].size())) return;
    if (used[first[r] + c] || board[r][c] != text[path.size()]) return;
    used[first[r] + c] = 1;
    path.emplace_back(r, c);
    tried.push_back(0);
  };
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < static_cast<int>(board[row].size()); ++col) {
      enter(row, col);
      while (!path.empty() && path.size() < text.size()) {
        const auto [r, c] = path.back();
        const int way = tried.back()++;
        if (way < 4) {
          enter(r + (way == 0) - (way == 1), c + (way == 2) - (way == 3));
        } else {
          used[first[r] + c] = 0;
          path.pop_back();
          tried.pop_back();
        }
      }
      if (path.empty()) continue;
      if (flip) std::reverse(path.begin(), path.end());
      return path;
    }
  }
  return std::nullopt;
}

}  // namespace word_search

class Solution {
 public:
  // NOLINTNEXTLINE(performance-unnecessary-value-param): LeetCode fixes the signature.
  bool exist(std::vector<std::vector<char>>& board, std::string word) {
    return word_search::find_path(board, word).has_value();
  }
};

#endif  // WORD_SEARCH_WORD_SEARCH_HPP
