#include "judge/word_search/notation/board.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "judge/cases/notation.h"
#include "judge/word_search/case.h"

namespace wsjudge {
namespace {

// A cell or a row, with or without quotes.
std::string take_cells(Cursor& cursor) {
  if (at_quote(cursor)) return take_ascii_string(cursor);
  const Cursor start = cursor;
  if (at_list(start))
    start.refuse("brackets are nested deeper than a board's rows; if they hold cases, " +
                 kFlatAdvice);
  std::string cells(cursor.take_while(is_cell));
  if (cells.empty() || is_among(lower_case(cells), "null none"))
    refuse_unreadable(
        start, "as a cell; it is missing or needs quotes, or a bracket before it is not closed");
  return cells;
}

// A string, a list of one string, or a list of cells.
void take_row(Cursor& cursor, BoardRows& board) {
  const Cursor start = cursor;
  std::string row;
  std::size_t items = 0;
  const auto take_item = [&] {
    const Cursor cell = cursor;
    row += take_cells(cursor);
    ++items;
    if (row.size() < items || (items > 1 && row.size() > items))
      cell.refuse("a cell must be one character, and this one or the one before it is not");
  };
  if (at_list(cursor)) {
    take_items(cursor, take_item, /*needs_commas=*/false);
  } else {
    row = take_cells(cursor);
  }
  if (items <= 1 && (is_parted_by(' ', row) || is_parted_by(',', row)))
    start.refuse("the blanks or commas in this row could be cells or not; write it without them");
  add_row(row, start, board);
}

// Moves to a flat list that follows directly, on this line or the next.
bool go_to_loose_row(Cursor& cursor) {
  Cursor next = cursor.after(" ,;");
  if (next.at_line_end()) next.skip_gap();
  if (!at_flat_list(next)) return false;
  cursor = next;
  return true;
}

// `written` is the board's text. An extent may be left open, or leave room for a string's final
// zero. A square of LeetCode's largest side or more is an array for any board.
void apply_declaration(std::string_view dimensions, const Cursor& written, BoardRows& board) {
  StatedSize size = {{written.document(), dimensions}};
  size.rows = std::atoi(&dimensions[1]);
  size.columns = std::atoi(&dimensions[dimensions.find(']') + 2]);

  // In C, "A" is a row of one cell, and 'A' is a cell.
  const bool has_strings = at_flat_list(written) && contains(written.rest(), "\"");
  const bool is_column = has_strings && (size.rows == 0 || size.rows == board.size());
  if (at_flat_list(written) && board[0].size() == 1 && board.size() > 1 && !is_column) {
    if (size.columns == 0)
      size.where.refuse("this does not say how long a row is; put each row in brackets of its own");
    const std::string cells = fmt::to_string(fmt::join(board, ""));
    board.clear();
    for (std::size_t i = 0; i < cells.size(); i += size.columns)
      add_row(cells.substr(i, size.columns), size.where, board);
  }

  const std::size_t width = board[0].size();
  const bool is_for_any_board = size.rows == size.columns && size.rows >= kMaxSide &&
                                size.rows > std::max(board.size(), width);
  if (size.rows == 0) size.rows = board.size();
  if (size.columns == 0 || (has_strings && size.columns > width)) size.columns = width;
  if (!is_for_any_board) size.check(board);
}

}  // namespace

bool is_parted_by(char mark, std::string_view row) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    if ((row[i] == mark) != (i % 2 == 1)) return false;
  }
  return row.size() > 1 && row.size() % 2 == 1;
}

void add_row(const std::string& row, const Cursor& where, BoardRows& board) {
  board.push_back(row);
  if (row.size() != board[0].size())
    where.refuse(fmt::format("row {} has {}, but row 1 has {}", board.size(),
                             count_of(row.size(), "cell"), board[0].size()));
}

void StatedSize::check(const BoardRows& board) const {
  const std::size_t width = board.empty() ? columns : board[0].size();
  if (board.size() == rows && width == columns) return;
  where.refuse(fmt::format("this size says {} of {}, but the board has {} of {}",
                           count_of(rows, "row"), count_of(columns, "cell"),
                           count_of(board.size(), "row"), width));
}

bool at_flat_list(Cursor cursor) {
  if (!at_list(cursor)) return false;
  enter_list(cursor);
  return !at_list(cursor);
}

BoardRows take_bracketed_board(Cursor& cursor, std::string_view dimensions) {
  const Cursor start = cursor;
  BoardRows board;
  if (Cursor next = start; at_flat_list(next) && skip_literal(next) && go_to_loose_row(next)) {
    do {
      take_row(cursor, board);
    } while (go_to_loose_row(cursor));
  } else {
    const bool has_lists = !at_flat_list(start);
    const auto take_item = [&] {
      if (has_lists && !at_list(cursor))
        start.refuse("this bracket is not closed before " + cursor.excerpt());
      take_row(cursor, board);
    };
    take_items(cursor, take_item, /*needs_commas=*/false);
  }
  const bool states_size = contains(dimensions, "][") && dimensions != "[][]";
  if (states_size && !board.empty()) apply_declaration(dimensions, start.up_to(cursor), board);
  return board;
}

}  // namespace wsjudge
