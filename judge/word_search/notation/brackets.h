// A board in brackets.
#pragma once

#include "judge/word_search/notation/board.h"

namespace wsjudge {

// Reads a list of rows, or rows in brackets with no bracket around them all. `dimensions` are those
// of the board's declaration, such as "[2][3]", or empty.
BoardRows take_bracketed_board(Cursor& cursor, std::string_view dimensions);

// Whether a list begins here whose first item is not a list.
bool at_flat_list(Cursor cursor);

}  // namespace wsjudge
