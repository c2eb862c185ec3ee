#include "judge/word_search/notation/grid.h"

#include <cstdlib>

namespace wsjudge {
namespace {

constexpr const char* kRowAdvice =
    "as a row, a label or a word; a cell must be one character, a grid has no numbers or bullets, "
    "and a title needs # before it";

struct GridLine {
  Cursor start;  // After its blanks.
  std::optional<GridRow> row;
  bool follows_blank = false;
};

// The next line with anything on it. A comment is passed, unless it could be the next row.
GridLine line_below(const GridRow& row) {
  bool follows_blank = false;
  for (Cursor start = row.start.next_line();; start = start.next_line()) {
    GridLine line = {start.after(" "), row_at(start), follows_blank};
    const bool is_empty = is_empty_row(start);
    const bool could_be_next = line.row && line.row->fits_under(row) && !follows_blank;
    if (start.done() || (!is_empty && (could_be_next || !start.at_line_end()))) return line;
    follows_blank = follows_blank || is_empty;
  }
}

// Whether the line begins a part of a case that cannot be a row.
bool ends_grid(const Cursor& line) {
  const Cursor text = line.after(" ,;");
  return text.at("\"'[{`*(\n") || label_at(text) || name_at(text) || at_bare_word(text);
}

// With or without a name.
std::string take_any_word(Cursor& cursor) {
  skip_padding(cursor);
  cursor.skip(" ,;");
  take_name(cursor);
  cursor.skip_gap();
  return take_word(cursor);
}

// The word that follows a grid, as far as it can be read.
std::string word_at(Cursor line) try { return take_any_word(line); } catch (const ReadError&) {
  return "";
}

// Tabs may also be mere indentation, unless one of the rows makes up for them at its end.
bool is_shifted(const GridRow& row, const GridRow& first) {
  const std::string_view line = row.start.line();
  return row.indent != first.indent &&
         (!contains(line, "\t") || line.ends_with('\t') != first.start.line().ends_with('\t'));
}

// Whether the line is the next row, be it of the right length or not. Otherwise it begins the rest
// of the case. Without blanks between its cells, a row looks just like the word: so it is the word
// after a blank line, and where it has another length and no more of the case follows it.
bool is_next_row(const GridLine& below, const GridRow& first) {
  if (!below.row) return false;
  const GridRow& row = *below.row;
  if (row.is_spaced && !first.is_spaced) row.start.refuse("this row is not spaced as the first is");
  if (first.is_spaced || below.follows_blank) return row.is_spaced;
  if (label_at(row.start) && !row.fits_under(first)) return false;
  refuse_heading_as_row(row);
  if (row.fits_under(first)) return true;
  const GridLine next = line_below(row);
  const bool has_more_rows =
      next.row && next.row->fits_under(first) && !next.follows_blank && !at_boolean(next.start);
  return has_more_rows || at_quote(next.start);
}

// After the last row that the size allows, a further spaced row is read too, and so is refused. But
// digits may be the next size line.
bool is_next_sized_row(const GridLine& below, const GridRow& first, bool lacks_rows) {
  return below.row && (lacks_rows || (first.is_spaced && below.row->fits_under(first) &&
                                      !below.row->has_only_digits()));
}

}  // namespace

std::optional<StatedSize> take_size_line(Cursor& cursor) {
  Cursor end = cursor;
  const std::string rows(end.take_while(is_digit));
  end.skip(" ,;xX*");
  const std::string columns(end.take_while(is_digit));
  if (rows.empty() || columns.empty() || !end.after(" ,;").at_line_end()) return std::nullopt;

  const GridRow line = row_at(cursor).value_or(GridRow{cursor});
  const GridLine below = line_below(line);
  if (below.row && below.row->fits_under(line) && below.row->has_only_digits())
    cursor.refuse("this line could be the size or a row of digits; put the board in brackets");
  cursor = below.start;
  return StatedSize{line.start, std::strtoul(rows.c_str(), nullptr, 10),
                    std::strtoul(columns.c_str(), nullptr, 10)};
}

std::optional<std::string> take_word_above_rows(Cursor& cursor, const StatedSize& size) {
  bool is_word = at_quote(cursor) || is_word_name(name_at(cursor).text);
  if (const std::optional<GridRow> line = row_at(cursor)) {
    // It must not look like one of the rows. Below a row and its word may stand the next size line.
    const std::optional<GridRow> below = line_below(*line).row;
    is_word = !line->is_spaced && below && below->cells.size() == size.columns &&
              !below->has_only_digits() &&
              (below->is_spaced || (size.columns == 1 && line->cells.size() > 1));
  }
  if (!is_word) return std::nullopt;
  std::string word = take_any_word(cursor);
  cursor = line_below({cursor}).start;
  return word;
}

bool at_slashed_rows(Cursor cursor) {
  return !cursor.take_while(is_alnum).empty() && cursor.take('/') && is_alnum(cursor.peek());
}

BoardRows take_slashed_rows(Cursor& cursor) {
  BoardRows board;
  do {
    const Cursor start = cursor;
    add_row(std::string(cursor.take_while(is_alnum)), start, board);
  } while (cursor.take('/'));
  return board;
}

BoardRows take_grid(Cursor& cursor, const std::optional<StatedSize>& size, const Name& name) {
  GridLine line = {cursor, row_at(cursor)};
  if (!line.row) refuse_unreadable(cursor, kRowAdvice);
  const GridRow first = *line.row;
  BoardRows board;
  do {
    const GridRow row = *line.row;
    if (row.has_empty_cell || is_shifted(row, first))
      row.start.refuse(
          "a cell of this row or of row 1 is empty; fill it, with a mark such as . if it is to "
          "match no letter");
    add_row(row.cells, row.start, board);
    cursor = row.start;
    line = line_below(row);
  } while (size ? is_next_sized_row(line, first, board.size() < size->rows)
                : is_next_row(line, first));
  cursor.skip_to_line_end();
  if (size) return board;

  const bool has_several_rows = board.size() > 1;
  if (!line.row && !line.follows_blank && !ends_grid(line.start))
    refuse_unreadable(line.start, kRowAdvice);
  if (line.row && !line.follows_blank && has_several_rows && !first.is_spaced &&
      at_boolean(line.start))
    line.start.refuse("this could be the word, or the answer below the word; quote the word");
  if (!name && has_several_rows) refuse_heading_as_row(first);
  refuse_row_above(first);
  refuse_margins(board, first, word_at(line.start));
  return board;
}

}  // namespace wsjudge
