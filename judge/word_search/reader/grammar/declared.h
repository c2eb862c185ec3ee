// Boards whose name declares their sizes, as `char b[2][2] =` does.
#pragma once

#include <string>
#include <vector>

#include "judge/word_search/reader/scanner.h"

namespace wsjudge {

// Reads the literal at `s`. Sizes between `name` and `s` must be those of the board, and they cut
// one long list of cells into rows.
std::vector<std::string> take_declared_literal(Scanner& s, const Scanner& name);

}  // namespace wsjudge
