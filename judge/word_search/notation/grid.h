// A board without brackets: a row on each line, or rows parted by slashes.
#pragma once

#include <optional>
#include <string>

#include "judge/word_search/notation/row.h"

namespace wsjudge {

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

}  // namespace wsjudge
