// What a Word Search case is, and what can be said of one without a search.
#pragma once

#include "judge/function/problem.h"
#include "solution/cases/case.h"

namespace wsjudge {

using word_search::Case;
using word_search::kViews;
using word_search::Path;
using Cell = Path::value_type;  // (row, column)

// LeetCode's limits; cells and words there are also letters only.
inline constexpr int kMaxSide = 6;
inline constexpr int kMaxWord = 15;

// Which of LeetCode's limits the case breaks, such as "the word has 36 letters"; empty if none.
std::string broken_limit(const Case& c);

// LeetCode's console form: the board on one line and the quoted word on the next.
std::string console_form(const Case& c);

// As the judge holds it: the board as a string for each row, and the word.
inline Values values_of(const Case& c) { return {make_value(c.board), make_value(c.word)}; }
inline Case case_of(const Values& inputs) { return {*inputs[0], *inputs[1]}; }
inline TestCase make_case(const Case& c, bool answer) { return {values_of(c), make_value(answer)}; }

inline const char* answer_form(bool answer) { return answer ? "true" : "false"; }

}  // namespace wsjudge
