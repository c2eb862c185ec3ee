// The forms of a board. Whatever cannot be read throws ReadError.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/word_search/notation/word.h"

namespace wsjudge {

using BoardRows = std::vector<std::string>;

// Whether the character can be a cell without quotes.
inline bool is_cell(char c) {
  return is_alnum(c) || (c > ' ' && c <= '~' && !contains(",;|[]{}():=\\\"'", c));
}

// Whether the mark stands between each two of the other characters, and nowhere else, as in A-B-C.
bool is_parted_by(char mark, std::string_view row);

// Appends the row that is written at `where`, if it is as long as the first.
void add_row(const std::string& row, const Cursor& where, BoardRows& board);

// The size that a line such as `3 4`, or a declaration, gives a board.
struct StatedSize {
  Cursor where;
  std::size_t rows = 0;
  std::size_t columns = 0;

  void check(const BoardRows& board) const;
};

// Whether a list begins here whose first item is not a list.
bool at_flat_list(Cursor cursor);

// Reads a list of rows, or rows in brackets with no bracket around them all. `dimensions` are those
// of the board's declaration, such as "[2][3]", or empty.
BoardRows take_bracketed_board(Cursor& cursor, std::string_view dimensions);

}  // namespace wsjudge
