// Word Search's ways to write a board, a word and an answer.
#pragma once

#include "judge/cases/notation.h"

namespace wsjudge {

// With this notation, each example without a fault has two inputs: the board, as a list of equally
// long ASCII strings, one for each row; and then the word. Its answer, if any, is true or false.
std::shared_ptr<const Notation> word_search_notation();

}  // namespace wsjudge
