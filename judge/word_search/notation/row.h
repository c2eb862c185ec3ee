// One line of a grid without brackets: `ABC`, `A B C`, `A,B,C` or `| A | B | C |`.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "judge/cases/syntax/cursor.h"

namespace wsjudge {

struct GridRow {
  Cursor start;
  Cursor end;  // Of its line.
  std::string cells;
  bool is_spaced = false;  // Blanks or commas part its cells.
  std::size_t indent = 0;  // The commas before it, as a spreadsheet writes for empty cells.
  std::size_t tabs = 0;    // All that are before its last cell.
  std::optional<Cursor> after_empty_cell = std::nullopt;

  bool fits_under(const GridRow& first) const {
    return is_spaced == first.is_spaced && cells.size() == first.cells.size();
  }
};

// The row that fills the rest of this line, if the line is one.
std::optional<GridRow> row_at(const Cursor& line);

// Throws the reason why the line is no row.
[[noreturn]] void refuse_as_row(const Cursor& line);

}  // namespace wsjudge
