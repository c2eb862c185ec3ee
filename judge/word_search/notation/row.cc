#include "judge/word_search/notation/row.h"

#include <algorithm>

#include "judge/base/text.h"
#include "judge/cases/prose.h"
#include "judge/cases/syntax/literal.h"
#include "judge/word_search/notation/board.h"

namespace wsjudge {
namespace {

constexpr std::string_view kBetweenCells = " ,;|";

bool is_cell(char c) {
  return is_alnum(c) || (c > ' ' && c <= '~' && !contains(",;|[]{}():=\\\"'", {&c, 1}));
}

// What parts two cells.
struct Separator {
  std::size_t marks = 0;
  std::size_t tabs = 0;

  bool skips_a_cell() const { return (marks > 0 ? marks : tabs) > 1; }
};

// A spreadsheet's empty field, "", is passed as well.
Separator take_separator(Cursor& cursor) {
  Separator separator;
  for (;;) {
    Cursor ahead = cursor;
    if (ahead.take("\"\"") && (ahead.at(kBetweenCells) || ahead.at("\n"))) cursor = ahead;
    if (!cursor.at(kBetweenCells)) return separator;
    if (!cursor.at(" ")) ++separator.marks;
    if (cursor.rest().starts_with('\t')) ++separator.tabs;
    cursor.advance();
  }
}

// The characters up to the next separator, in quotes or not. Empty if they cannot be cells.
std::string_view take_field(Cursor& cursor) {
  const bool is_quoted = at_quote(cursor);
  if (is_quoted) cursor.advance();
  const std::string_view field = cursor.take_while(is_cell);
  if (is_quoted && !at_quote(cursor)) return {};
  if (is_quoted) cursor.advance();
  return cursor.at(kBetweenCells) || cursor.at("\n") ? field : std::string_view();
}

// "A B # C" has four cells, and "A B # top row" two.
bool at_comment_after_cells(const Cursor& cursor) {
  if (!cursor.at("#")) return cursor.at("/") && cursor.at_line_end();
  for (Cursor rest = cursor.glimpse(); !rest.done(); rest.advance()) {
    if (rest.take_while(is_alnum).size() > 1) return true;
  }
  return false;
}

}  // namespace

std::optional<GridRow> row_at(const Cursor& line) {
  Cursor cursor = line;
  const Separator indent = take_separator(cursor);
  GridRow row = {
      .start = line, .end = line, .cells = "", .indent = indent.marks, .tabs = indent.tabs};
  const bool is_quoted = at_quote(cursor);
  row.cells = take_field(cursor);
  if (row.cells.empty()) return std::nullopt;
  for (;;) {
    const Separator separator = take_separator(cursor);
    if (cursor.at("\n") || at_comment_after_cells(cursor)) break;
    if (separator.skips_a_cell() && !row.after_empty_cell) row.after_empty_cell = cursor;
    row.tabs += separator.tabs;
    const std::string_view cell = take_field(cursor);
    if (cell.size() != 1 || (!row.is_spaced && row.cells.size() != 1)) return std::nullopt;
    row.is_spaced = true;
    row.cells += cell;
  }
  if (is_quoted && !row.is_spaced) return std::nullopt;  // That is a word.
  cursor.skip_to_line_end();
  row.end = cursor;
  return row;
}

void refuse_as_row(const Cursor& line) {
  Cursor cursor = line;
  const bool is_prose = has_several_words(line);
  for (take_separator(cursor); !cursor.at("\n") && !is_prose; take_separator(cursor)) {
    const Cursor start = cursor;
    const std::string_view field = take_field(cursor);
    if (cursor.peek() == Cursor::kForeign) refuse_non_ascii(cursor);
    if (field.size() > 1) refuse_long_cell(start, field);
    if (field.empty()) break;
  }
  line.refuse("cannot read " + line.excerpt() +
              " as a row, a label or a word; a grid has no numbers or bullets, and a title needs # "
              "before it");
}

}  // namespace wsjudge
