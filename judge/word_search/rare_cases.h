// Cases that chance would not make. Both the stress stream and the default suite hold them.
#pragma once

#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

// The cases as they are, and then in each other view, with none twice.
std::vector<Case> in_every_view(const std::vector<Case>& originals);

// Cases on which backtracking meets many dead ends before it has the answer.
const std::vector<Case>& long_searches();

// True cases in which two attempts reach one cell, with used cells that differ only near a corner.
const std::vector<Case>& corner_meetings();

}  // namespace wsjudge
