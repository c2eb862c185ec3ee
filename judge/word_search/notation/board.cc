#include "judge/word_search/notation/board.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "judge/base/text.h"
#include "judge/cases/syntax/literal.h"

namespace wsjudge {
namespace {

bool is_ascii_byte(char c) { return (c & 0x80) == 0; }

std::string not_ascii(std::string_view text) {
  const CodePoint c = first_code_point(text);
  return fmt::format("\"{}\" (U+{:04X}) is not an ASCII character, as cells and words must be",
                     printable(text.substr(0, c.bytes)), static_cast<std::uint32_t>(c.value));
}

}  // namespace

void StatedSize::check(const BoardRows& board) const {
  const std::size_t width = board.empty() ? columns : board[0].size();
  if (board.size() == rows && width == columns) return;
  refuse(fmt::format("the board has {} of {}", count_of(board.size(), "row"), width));
}

void StatedSize::refuse(const std::string& found) const {
  where.refuse(fmt::format("{} says {} of {}, but {}", source, count_of(rows, "row"),
                           count_of(columns, "cell"), found));
}

void add_row(std::string row, const Cursor& where, BoardRows& board) {
  if (!board.empty() && row.size() != board[0].size()) refuse_ragged_row(where, row.size(), board);
  board.push_back(std::move(row));
}

void refuse_ragged_row(const Cursor& where, std::size_t cells, const BoardRows& above) {
  where.refuse(fmt::format("row {} has {}, but row 1 has {}", above.size() + 1,
                           count_of(cells, "cell"), above[0].size()));
}

void refuse_long_cell(const Cursor& where, std::string_view cell) {
  constexpr std::size_t kShownBytes = 24;
  where.refuse(fmt::format("a cell must be one character, but this is \"{}\"",
                           printable(clipped(cell, kShownBytes))));
}

void refuse_non_ascii(const Cursor& where) { where.refuse(not_ascii(where.rest())); }

std::string take_ascii_string(Cursor& cursor) {
  Cursor inside = cursor;
  std::string text = take_string(cursor);
  const auto other = std::ranges::find_if_not(text, is_ascii_byte);
  if (other == text.end()) return text;
  inside.advance();
  inside.take_while([](char c) { return is_ascii_byte(c) && c != '\\'; });
  inside.refuse(not_ascii({other, text.end()}));
}

}  // namespace wsjudge
