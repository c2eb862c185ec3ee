// Word Search's ways to write a board, a word and an answer.
#pragma once

#include "judge/cases/reader.h"

namespace wsjudge {

// With this shape, each example without a fault has two inputs: the board, as a list of equally
// long ASCII strings, one for each row; and then the word. Its answer, if any, is true or false.
CaseShape word_search_shape();

}  // namespace wsjudge
