// A grid without brackets is read only if it can mean one thing. Each of these throws if it cannot.
#pragma once

#include <string>

#include "judge/word_search/notation/row.h"

namespace wsjudge {

// A row such as `Board`, `Word` or `true` could be a heading or an answer.
void refuse_heading_as_row(const GridRow& row);

// A label or a comment directly above the grid could be its first row.
void refuse_row_above(const GridRow& first);

// Numbers, bullets or a title around the letters could be cells, unless the word uses them.
void refuse_margins(const BoardRows& board, const GridRow& first, const std::string& word);

}  // namespace wsjudge
