// A board without brackets: a row on each line, or rows parted by slashes.
#pragma once

#include <optional>

#include "judge/word_search/notation/board.h"
#include "judge/word_search/notation/word.h"

namespace wsjudge {

struct Grid {
  BoardRows rows;
  std::optional<WrittenWord> word = std::nullopt;  // If it stands between the size and the rows.
};

// Reads a line such as `3 4` or `3x4`, if one stands here.
std::optional<StatedSize> take_size_line(Cursor& cursor);

// Passes a spreadsheet's row of empty fields.
bool skip_empty_row(Cursor& cursor);

// Whether rows such as `ABC/DEF` begin here.
bool at_slashed_rows(Cursor cursor);

// Reads the board below a size line, which may also be in brackets.
Grid take_sized_grid(Cursor& cursor, const StatedSize& size);

// Reads rows up to the first line that is not like the others. `is_named` is whether `board =` or
// the like stands before them.
BoardRows take_grid(Cursor& cursor, bool is_named);

}  // namespace wsjudge
