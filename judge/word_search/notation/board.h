// What the forms of a board share. Whatever cannot be read throws ReadError.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "judge/cases/syntax/cursor.h"

namespace wsjudge {

using BoardRows = std::vector<std::string>;

// The size that a line such as `3 4`, or a declaration, gives a board.
struct StatedSize {
  Cursor where;
  std::string_view source;  // "the size line" or "the declaration".
  std::size_t rows = 0;
  std::size_t columns = 0;

  void check(const BoardRows& board) const;
  [[noreturn]] void refuse(const std::string& found) const;
};

// Appends the row that is written at `where`, if it is as long as the first.
void add_row(std::string row, const Cursor& where, BoardRows& board);

[[noreturn]] void refuse_ragged_row(const Cursor& where, std::size_t cells, const BoardRows& above);
[[noreturn]] void refuse_long_cell(const Cursor& where, std::string_view cell);
[[noreturn]] void refuse_non_ascii(const Cursor& where);

// Reads a string that has only ASCII characters.
std::string take_ascii_string(Cursor& cursor);

}  // namespace wsjudge
