// Step three of reading: boards, words and answers among labels and prose.
#pragma once

#include <string>
#include <vector>

#include "judge/word_search/reader/reader.h"

namespace wsjudge {

// At least one case.
std::vector<WrittenCase> parse_cases(const Document& document);

// A text that is a board and nothing else.
std::vector<std::string> parse_board(const Document& document);

}  // namespace wsjudge
