// Boards in brackets: JSON, Python, C, Java and the like.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/word_search/reader/scanner.h"

namespace wsjudge {

inline constexpr int kMaxNesting = 16;

// The run of opening brackets at some position, and what follows it.
struct Opening {
  int depth = 0;
  bool quoted = false;  // A string.
  bool key = false;     // A string and a colon, as in a JSON object.

  // Whether it cannot be a bracket in a sentence.
  bool surely_data() const { return depth > 1 || (depth == 1 && quoted); }
  bool is_string_list() const { return depth == 1 && quoted && !key; }
  // Whether the first bracket holds more than a board: a whole case, or several.
  bool wraps_cases() const { return depth > 2 || key; }
};
Opening opening_at(Scanner s);

// Passes a type in front of a bracket, such as `new char[][]` or `vector<char>`.
void skip_type(Scanner& s);

// Whether a line of text has the start of a board in it.
bool holds_board(std::string_view line);

// Reads a list of rows, each a string, a list of cells, or a list of one string. Two or more lists
// of cells need no brackets around them.
std::vector<std::string> take_literal(Scanner& s);

// The causes for a row that differs in length from the first, and for a cell of another length.
std::string ragged_row(std::size_t row, std::size_t cells, std::size_t first_cells);
std::string not_one_character(const std::string& cell);
std::string too_deep(std::size_t limit);

}  // namespace wsjudge
