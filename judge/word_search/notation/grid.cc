#include "judge/word_search/notation/grid.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "judge/base/signals.h"
#include "judge/base/text.h"
#include "judge/cases/syntax/labels.h"
#include "judge/cases/syntax/literal.h"
#include "judge/word_search/notation/ambiguities.h"
#include "judge/word_search/notation/brackets.h"
#include "judge/word_search/notation/row.h"

namespace wsjudge {
namespace {

bool take_count(Cursor& cursor, std::size_t& count) {
  const std::string_view digits = cursor.take_while(is_digit);
  return std::from_chars(digits.data(), digits.data() + digits.size(), count).ec == std::errc();
}

// A blank line, a spreadsheet's empty row, or the rule under the head of a Markdown table.
bool is_empty_row(Cursor line) {
  if (contains(line.glimpse().rest(), "|--") || contains(line.glimpse().rest(), "| --")) {
    line.skip(" |-:");
  }
  do {
    line.skip(" ,;");
  } while (line.take("\"\"") && !line.at("\n"));
  return line.at("\n");
}

struct LineBelow {
  Cursor start;
  bool follows_blank = false;
};

// The next line with anything on it. A comment is passed, unless it is as wide as a row.
LineBelow line_below(const Cursor& end_of_row, const GridRow& first) {
  LineBelow below = {end_of_row.next_line()};
  for (; !below.start.done(); below.start = below.start.next_line()) {
    Cursor line = below.start;
    line.skip(" ");
    const bool is_empty_word = line.glimpse().rest() == "\"\"";
    if (is_empty_row(line) && !is_empty_word) {
      below.follows_blank = true;
      continue;
    }
    const std::optional<GridRow> row = row_at(below.start);
    if (!line.at_line_end() || (row && row->fits_under(first) && !below.follows_blank)) break;
  }
  return below;
}

void refuse_empty_cell(const GridRow& row, const GridRow& first) {
  if (row.after_empty_cell) {
    row.after_empty_cell->refuse(
        "a cell of this row is empty; fill it, with a mark such as . if it is to match no letter");
  }
  if (row.is_spaced && row.indent != first.indent) {
    row.start.refuse("this row and row 1 start in different columns, so a cell is empty; fill it");
  }
}

// In a sheet parted by tabs, a row that is shifted to the right has a tab at its start where
// another has one at its end.
void refuse_shifted_row(const GridRow& row, const GridRow& first) {
  const auto ends_with_tab = [](const GridRow& r) { return r.end.since(r.start).ends_with('\t'); };
  if (row.is_spaced && row.tabs != first.tabs && ends_with_tab(row) != ends_with_tab(first)) {
    row.start.refuse("this row and row 1 start in different columns, so a cell is empty; fill it");
  }
}

// Counts the tabs that the reader has passed before the first row.
GridRow take_first_row(const Cursor& cursor) {
  std::optional<GridRow> first = row_at(cursor);
  if (!first) refuse_as_row(cursor);
  for (const char* c = cursor.position(); c != cursor.document().text().data() && c[-1] == '\t';
       --c) {
    ++first->tabs;
  }
  refuse_empty_cell(*first, *first);
  return std::move(*first);
}

BoardRows take_slashed_rows(Cursor& cursor) {
  BoardRows board;
  do {
    const Cursor start = cursor;
    add_row(std::string(cursor.take_while(is_alnum)), start, board);
  } while (cursor.take('/'));
  return board;
}

// Whether the line begins a part of a case that cannot be a row.
bool ends_grid(Cursor line) {
  line.skip(" ");
  if (line.done() || line.at("\"'[{`*(") || label_at(line) || take_name(line)) return true;
  line.skip(",;");
  if (at_quote(line)) return true;
  // A bare word may have its answer beside it.
  if (line.take_while(is_alnum).empty()) return false;
  line.skip(" ,;->");
  return label_at(line) || (is_letter(line.peek()) && take_boolean(line));
}

// The word that follows a grid, as far as it can be read.
std::string word_at(Cursor line) try {
  line.skip(" ,;");
  const std::optional<WrittenWord> word = take_marked_word(line);
  return word ? word->text : take_word(line).text;
} catch (const ReadError&) {
  return "";
}

// A line of letters directly below the rows is the word, unless more of the case follows it: then
// it is a row of the wrong length.
void refuse_misfit(const GridRow& misfit, const GridRow& first, const BoardRows& board) {
  if (misfit.is_spaced && misfit.cells.size() == first.cells.size()) {
    misfit.start.refuse("this row is not spaced as the first is");
  }
  if (misfit.is_spaced) refuse_ragged_row(misfit.start, misfit.cells.size(), board);
  if (first.is_spaced) return;
  refuse_heading_as_row(misfit);
  Cursor answer = misfit.start;
  answer.skip(" ");
  if (board.size() > 1 && take_boolean(answer)) {
    misfit.start.refuse("this could be the word, or the answer below the word; quote the word");
  }
  const LineBelow next = line_below(misfit.end, first);
  const std::optional<GridRow> row = row_at(next.start);
  Cursor word = next.start;
  word.skip(" ");
  Cursor boolean = word;
  const bool has_more_rows =
      row && row->fits_under(first) && !next.follows_blank && !take_boolean(boolean);
  if (has_more_rows || at_quote(word)) refuse_ragged_row(misfit.start, misfit.cells.size(), board);
}

// The word may stand above the rows if it does not look like one of them.
std::optional<WrittenWord> take_word_above_rows(Cursor& cursor, const StatedSize& size) {
  const std::optional<GridRow> line = row_at(cursor);
  if (line && line->is_spaced) return std::nullopt;
  if (!line) return take_marked_word(cursor);
  const std::optional<GridRow> below = row_at(line_below(line->end, *line).start);
  if (!below || below->cells.size() != size.columns) return std::nullopt;
  const bool is_unlike_rows = below->is_spaced || (size.columns == 1 && line->cells.size() > 1);
  if (!is_unlike_rows) return std::nullopt;
  // One row and its word may be followed by the next case's size line.
  if (std::ranges::all_of(below->cells, is_digit)) return std::nullopt;
  return take_word(cursor);
}

}  // namespace

std::optional<StatedSize> take_size_line(Cursor& cursor) {
  StatedSize size = {cursor, "the size line"};
  Cursor ahead = cursor;
  if (!take_count(ahead, size.rows)) return std::nullopt;
  ahead.skip(" ,;xX*");
  if (!take_count(ahead, size.columns)) return std::nullopt;
  ahead.skip(" ,;");
  if (!ahead.at_line_end()) return std::nullopt;
  ahead.skip_to_line_end();
  const std::optional<GridRow> as_row = row_at(cursor);
  const std::optional<GridRow> below =
      as_row ? row_at(line_below(ahead, *as_row).start) : std::nullopt;
  if (below && below->fits_under(*as_row) && std::ranges::all_of(below->cells, is_digit)) {
    cursor.refuse("this line could be the size or a row of digits; put the board in brackets");
  }
  cursor = ahead.next_line();
  while (!cursor.done() && is_empty_row(cursor)) cursor = cursor.next_line();
  cursor.skip(" ");
  return size;
}

bool skip_empty_row(Cursor& cursor) {
  const bool has_fields =
      cursor.at_text("\"\",") || cursor.at_text("\"\";") || cursor.at_text("--");
  if (!has_fields || !is_empty_row(cursor)) return false;
  cursor.skip_to_line_end();
  return true;
}

bool at_slashed_rows(Cursor cursor) {
  return !cursor.take_while(is_alnum).empty() && cursor.take('/') && is_alnum(cursor.peek());
}

Grid take_sized_grid(Cursor& cursor, const StatedSize& size) {
  Grid grid;
  if (!row_at(cursor)) cursor.skip_gap();
  if (!at_list(cursor) && !at_slashed_rows(cursor)) grid.word = take_word_above_rows(cursor, size);
  if (grid.word) cursor.skip_gap();
  Cursor named = cursor;
  if (const std::optional<Name> name = take_name(named); name && is_board_name(name->text)) {
    named.skip_gap();
    cursor = named;
  }
  if (at_list(cursor) || at_slashed_rows(cursor)) {
    grid.rows = at_list(cursor) ? take_bracketed_board(cursor, "") : take_slashed_rows(cursor);
    size.check(grid.rows);
    return grid;
  }
  const GridRow first = take_first_row(cursor);
  for (std::optional<GridRow> row = first; row; row = row_at(line_below(cursor, first).start)) {
    check_interrupt();
    if (grid.rows.size() == size.rows) {
      const bool is_next_size = grid.word && std::ranges::all_of(row->cells, is_digit);
      if (first.is_spaced && row->fits_under(first) && !is_next_size)
        size.refuse("more rows follow");
      break;
    }
    refuse_empty_cell(*row, first);
    if (row->cells.size() != size.columns) {
      size.refuse("row " + std::to_string(grid.rows.size() + 1) + " has " +
                  std::to_string(row->cells.size()));
    }
    grid.rows.push_back(row->cells);
    cursor = row->end;
  }
  const Cursor next = line_below(cursor, first).start;
  if (grid.rows.size() < size.rows && !ends_grid(next)) refuse_as_row(next);
  size.check(grid.rows);
  return grid;
}

BoardRows take_grid(Cursor& cursor, bool is_named) {
  if (at_slashed_rows(cursor)) return take_slashed_rows(cursor);
  const GridRow first = take_first_row(cursor);
  refuse_row_above(first);
  BoardRows board = {first.cells};
  cursor = first.end;
  for (;;) {
    check_interrupt();
    const LineBelow below = line_below(cursor, first);
    const std::optional<GridRow> row = row_at(below.start);
    // Without blanks between its cells, a row after a blank line looks just like the word.
    if (row && row->fits_under(first) && (first.is_spaced || !below.follows_blank)) {
      if (!is_named && board.size() == 1) refuse_heading_as_row(first);
      refuse_heading_as_row(*row);
      refuse_empty_cell(*row, first);
      refuse_shifted_row(*row, first);
      board.push_back(row->cells);
      cursor = row->end;
      continue;
    }
    if (row && (row->is_spaced || !below.follows_blank) && !label_at(below.start)) {
      refuse_empty_cell(*row, first);
      refuse_misfit(*row, first, board);
    }
    if (!row && !below.follows_blank && !ends_grid(below.start)) refuse_as_row(below.start);
    refuse_margins(board, first, word_at(below.start));
    return board;
  }
}

}  // namespace wsjudge
