// Boards and words as a person reads them.
#pragma once

#include <cstddef>
#include <string>

#include "judge/word_search/case.h"

namespace wsjudge {

// The board, with an arrow for each step of the path. No final newline.
//
//   A → B → C   E     The path may break the rules. A diagonal step has a slanting arrow, and a
//           ↓         step over an edge has one that leaves the board and one that enters it. A
//   S   F ← C   S     cell is in brackets if it is used twice, or if it is the whole path.
//
// Of a large board only the part around step `focus` (from 0) is drawn, under a line that says
// which part.
std::string draw(const Case& c, const Path& path = {}, std::size_t focus = 0);

// In quotes, and cut short with its length if it is long.
std::string quoted_word(const std::string& word);

// As in: word "SEE" on a 3x4 board
std::string describe(const Case& c);

}  // namespace wsjudge
