// Boards and words as a person reads them.
#pragma once

#include <cstddef>
#include <string>

#include "judge/word_search/case.h"

namespace wsjudge {

// The board, with each cell of the path followed by its number on it. Of a large board only the
// part around step `focus` (from 0) is drawn, under a line that says which part. No final newline.
std::string draw(const Case& c, const Path& path = {}, std::size_t focus = 0);

// In quotes, and cut short with its length if it is long.
std::string quoted_word(const std::string& word);

// As in: word "SEE" on a 3x4 board
std::string describe(const Case& c);

}  // namespace wsjudge
