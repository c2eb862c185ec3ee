// One line of a grid without brackets: `ABC`, `A B C`, `A,B,C` or `| A | B | C |`.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "judge/word_search/notation/board.h"

namespace wsjudge {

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

}  // namespace wsjudge
