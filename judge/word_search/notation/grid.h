// A board without brackets: a row on each line, or rows parted by slashes.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "judge/word_search/notation/board.h"

namespace wsjudge {

// One line of a grid: `ABC`, `A B C`, `A,B,C` or `| A | B | C |`. row.cc reads it.
struct GridRow {
  Cursor start;
  std::string cells;
  bool is_spaced = false;  // Blanks or commas part its cells.
  bool has_empty_cell = false;
  std::ptrdiff_t indent = 0;  // The empty fields before it, in a spreadsheet.

  bool fits_under(const GridRow& first) const {
    return is_spaced == first.is_spaced && cells.size() == first.cells.size();
  }
  bool has_only_digits() const { return std::ranges::all_of(cells, is_digit); }
};

// The row that fills the rest of this line, if the line is one.
std::optional<GridRow> row_at(const Cursor& line);

// A blank line, a spreadsheet's empty row, or the rule under the head of a Markdown table.
bool is_empty_row(Cursor line);

// Reads a line such as `3 4` or `3x4`, if one stands here, and moves to the next that is not empty.
std::optional<StatedSize> take_size_line(Cursor& cursor);

// Reads the word, if it stands between that line and the rows.
std::optional<std::string> take_word_above_rows(Cursor& cursor, const StatedSize& size);

// Whether rows such as `ABC/DEF` begin here.
bool at_slashed_rows(Cursor cursor);
BoardRows take_slashed_rows(Cursor& cursor);

// Reads as many rows as the size says, or without one up to the first line that is not like the
// others. `name` is the `board =` or the like before them, if there is one.
BoardRows take_grid(Cursor& cursor, const std::optional<StatedSize>& size, const Name& name);

// A grid is read only if it can mean one thing. The rest are in ambiguities.cc, and each throws if
// it cannot.

// A row such as `Board`, `Word` or `true` could be a heading or an answer.
void refuse_heading_as_row(const GridRow& row);

// A label or a comment directly above the grid could be its first row.
void refuse_row_above(const GridRow& first);

// Numbers, bullets or a title around the letters could be cells, unless the word uses them.
void refuse_margins(const BoardRows& board, const GridRow& first, const std::string& word);

}  // namespace wsjudge
