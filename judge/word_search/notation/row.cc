// The part of grid.h that reads one row.
#include "judge/word_search/notation/grid.h"

namespace wsjudge {
namespace {

// Passes what parts two cells, and returns its tabs and marks. A spreadsheet's empty field, "", is
// passed as well.
std::string take_separator(Cursor& cursor) {
  std::string marks;
  for (;; cursor.advance()) {
    if (cursor.at_text(R"("")") && cursor.after("\"").at(" ,;|\n")) cursor.advance_bytes(2);
    if (!cursor.at(" ,;|")) return marks;
    if (!cursor.at(" ") || cursor.at_text("\t")) marks += *cursor.position();
  }
}

// The characters up to the next separator, in quotes or not. Empty if they cannot be cells.
std::string_view take_field(Cursor& cursor) {
  const char quote = cursor.peek();
  const bool is_quoted = cursor.take('"') || cursor.take('\'');
  const std::string_view field = cursor.take_while(is_cell);
  return (!is_quoted || cursor.take(quote)) && cursor.at(" ,;|\n") ? field : "";
}

// "A B # C" has four cells, and "A B # top row" two.
bool at_comment_after_cells(const Cursor& cursor) {
  if (!cursor.at("#")) return cursor.at_line_end();
  for (Cursor rest = cursor.glimpse(); !rest.done(); rest.advance()) {
    if (rest.take_while(is_alnum).size() > 1) return true;
  }
  return false;
}

}  // namespace

std::optional<GridRow> row_at(const Cursor& line) {
  Cursor cursor = line;
  const std::string indent = take_separator(cursor);
  const bool is_quoted = at_quote(cursor);
  GridRow row = {line, std::string(take_field(cursor))};
  if (row.cells.empty()) return std::nullopt;
  for (std::string marks = take_separator(cursor); !at_comment_after_cells(cursor);
       marks = take_separator(cursor)) {
    const std::string_view cell = take_field(cursor);
    if (cell.size() != 1 || (!row.is_spaced && row.cells.size() != 1)) return std::nullopt;
    row.cells += cell;
    row.is_spaced = true;
    row.has_empty_cell = row.has_empty_cell || std::ranges::count(marks, marks[0]) > 1;
    row.indent = std::ranges::count(indent, marks[0]);
  }
  const bool is_word = is_quoted && !row.is_spaced;
  return is_word ? std::nullopt : std::optional(row);
}

bool is_empty_row(Cursor line) {
  const std::string_view text = trimmed(line.glimpse().rest());
  if (contains_any(text, {"|--", "| --", "--|", "-- |"})) line.skip(" |-:");
  take_separator(line);
  const bool is_empty_word = text == R"("")";
  return line.at("\n") && !is_empty_word;
}

}  // namespace wsjudge
