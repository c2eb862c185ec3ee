#include "judge/word_search/notation/brackets.h"

#include <charconv>
#include <optional>
#include <utility>

#include "judge/base/text.h"
#include "judge/cases/syntax/literal.h"
#include "judge/word_search/case.h"

namespace wsjudge {
namespace {

constexpr auto kCommasOptional = ListReader::Commas::kOptional;

// A cell or a row, with or without quotes.
std::string take_cells(Cursor& cursor) {
  if (at_quote(cursor)) return take_ascii_string(cursor);
  if (at_list(cursor))
    cursor.refuse(
        "brackets are nested deeper than a board's rows; if they hold cases, write one flat object "
        "for each case");
  const Cursor start = cursor;
  for (; !cursor.at(" \n,[]{}()\"'"); cursor.advance()) {
    if ((*cursor.position() & 0x80) != 0) refuse_non_ascii(cursor);
    if (cursor.at(":=\\") || cursor.peek() < ' ') {
      start.refuse(start.excerpt() + " is not a cell; a bracket before it may not be closed");
    }
  }
  if (cursor.since(start).empty()) cursor.refuse("a cell is missing here");
  const std::string cells = lower_case(cursor.since(start));
  if (cells == "null" || cells == "none")
    start.refuse("null is no row or cell; letters need quotes");
  return std::string(cursor.since(start));
}

// In "A B C" the blanks could be cells, or only part them.
void refuse_spaced_string(const Cursor& where, std::string_view row) {
  if (row.size() < 3 || row.size() % 2 == 0) return;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if ((row[i] == ' ' || row[i] == ',') != (i % 2 == 1)) return;
  }
  where.refuse("the blanks or commas in this row could be cells or not; write it without them");
}

// A list of cells, or of one string that is the whole row.
std::string take_bracketed_row(Cursor& cursor) {
  std::string row;
  std::optional<Cursor> first;
  std::size_t items = 0;
  for (ListReader list(cursor, kCommasOptional); list.next();) {
    const Cursor start = cursor;
    const std::string cells = take_cells(cursor);
    if (++items == 1) first = start;
    if (items == 2 && row.size() != 1) refuse_long_cell(*first, row);
    if (cells.empty() || (items > 1 && cells.size() > 1)) refuse_long_cell(start, cells);
    row += cells;
  }
  if (items == 1) refuse_spaced_string(*first, row);
  return row;
}

BoardRows take_list_of_rows(Cursor& cursor) {
  const Cursor opening = cursor;
  const bool has_lists = !at_flat_list(cursor);
  BoardRows board;
  for (ListReader list(cursor, kCommasOptional); list.next();) {
    const Cursor start = cursor;
    if (has_lists && !at_list(cursor)) {
      opening.refuse("this bracket is not closed before " + cursor.excerpt());
    }
    std::string row = has_lists ? take_bracketed_row(cursor) : take_cells(cursor);
    if (!has_lists) refuse_spaced_string(start, row);
    add_row(std::move(row), start, board);
  }
  return board;
}

// Moves to a flat list that follows directly, on this line or the next.
bool go_to_loose_row(Cursor& cursor) {
  Cursor next = cursor;
  next.skip(" ,;");
  if (next.at_line_end()) next.skip_gap();
  if (!at_flat_list(next)) return false;
  cursor = next;
  return true;
}

bool at_loose_rows(Cursor cursor) {
  return at_flat_list(cursor) && skip_literal(cursor) && go_to_loose_row(cursor);
}

BoardRows take_loose_rows(Cursor& cursor) {
  BoardRows board;
  do {
    const Cursor start = cursor;
    add_row(take_bracketed_row(cursor), start, board);
  } while (go_to_loose_row(cursor));
  return board;
}

// The number in "[3]". It is 0 in "[]" and "[m]".
std::size_t take_extent(Cursor& cursor) {
  cursor.take('[');
  const std::string_view text = cursor.take_while(is_alnum);
  cursor.take(']');
  std::size_t extent = 0;
  std::from_chars(text.data(), text.data() + text.size(), extent);
  return extent;
}

BoardRows cut_into_rows(const BoardRows& cells, const StatedSize& size) {
  if (size.columns == 0) {
    size.where.refuse("this does not say how long a row is; put each row in brackets of its own");
  }
  const std::size_t rows = cells.size() / size.columns;
  if (cells.size() % size.columns != 0 || (size.rows != 0 && size.rows != rows)) {
    size.where.refuse("the declaration does not fit the " + count_of(cells.size(), "cell") +
                      " in the list");
  }
  BoardRows board(rows);
  for (std::size_t i = 0; i < cells.size(); ++i) board[i / size.columns] += cells[i];
  return board;
}

// An extent may be left open, or leave room for a string's final zero. A square of LeetCode's
// largest side or more is an array for any board.
void check_declaration(StatedSize size, const BoardRows& board, bool has_strings) {
  const std::size_t width = board[0].size();
  const bool is_for_any_board = size.rows == size.columns && size.rows >= kMaxSide &&
                                size.rows > board.size() && size.columns > width;
  if (is_for_any_board) return;
  if (size.rows == 0) size.rows = board.size();
  if (size.columns == 0 || (has_strings && size.columns > width)) size.columns = width;
  size.check(board);
}

}  // namespace

bool at_flat_list(Cursor cursor) {
  if (!at_list(cursor)) return false;
  const ListReader opened(cursor);
  cursor.skip_gap();
  return !at_list(cursor);
}

BoardRows take_bracketed_board(Cursor& cursor, std::string_view dimensions) {
  const Cursor start = cursor;
  BoardRows board = at_loose_rows(cursor) ? take_loose_rows(cursor) : take_list_of_rows(cursor);
  const bool states_size = contains(dimensions, "][") && dimensions != "[][]";
  if (!states_size || board.empty()) return board;

  Cursor extents(cursor.document(), dimensions);
  StatedSize size = {extents, "the declaration"};
  size.rows = take_extent(extents);
  size.columns = take_extent(extents);
  // In C, "A" is a row of one cell, and 'A' is a cell.
  const bool has_strings = at_flat_list(start) && contains(cursor.since(start), "\"");
  const bool is_column = has_strings && (size.rows == 0 || size.rows == board.size());
  const bool is_one_list_of_cells = at_flat_list(start) && board[0].size() == 1 && board.size() > 1;
  if (is_one_list_of_cells && !is_column) return cut_into_rows(board, size);
  check_declaration(size, board, has_strings);
  return board;
}

}  // namespace wsjudge
