// The word to look for.
#pragma once

#include <string>

#include "judge/word_search/reader/scanner.h"

namespace wsjudge {

enum class WordStyle { kBare, kQuoted, kNamed, kOtherName };

std::string take_word(Scanner& s, WordStyle style);

// Passes "Word" or "Target" alone on the line above a word that has quotes or a name.
bool take_word_heading(Scanner& s);

// "words:" or "words =".
bool at_word_list(Scanner s);

inline constexpr const char* kWordListCause =
    "a list of words is Word Search II (LeetCode 212), another problem; to judge a solution of it, "
    "run wsjudge FILE CASES: see \"Other problems\" in judge/README.md";

}  // namespace wsjudge
