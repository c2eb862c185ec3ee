// What a Word Search case is, and what can be said of one without a search.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace wsjudge {

// A board, one string a row and all rows equally long, and the word to look for.
struct Case {
  std::vector<std::string> board;
  std::string word;

  int rows() const { return static_cast<int>(board.size()); }
  int columns() const { return board.empty() ? 0 : static_cast<int>(board[0].size()); }
  std::size_t cells() const { return board.size() * columns(); }
  bool operator==(const Case&) const = default;
};

// (row, column) of each letter in turn, counted from 0.
using Path = std::vector<std::pair<int, int>>;

// LeetCode's limits; cells and words there are also letters only.
inline constexpr int kMaxSide = 6;
inline constexpr int kMaxWord = 15;

// Which of LeetCode's limits the case breaks, such as "the word has 36 letters"; empty if none.
std::string broken_limit(const Case& c);

// The board as the solutions take it.
std::vector<std::vector<char>> to_grid(const Case& c);

// LeetCode's console form: the board on one line and the quoted word on the next.
std::string console_form(const Case& c);

// A JSON object: {"board": [ROW...], "word": WORD, "expected": ANSWER}.
std::string json_form(const Case& c, bool expected);

inline const char* answer_form(bool answer) { return answer ? "true" : "false"; }

}  // namespace wsjudge
