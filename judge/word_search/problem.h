// What Word Search adds to a function: its ways to write a value, a suite, a reference with a
// generator, and the explanation of a failure.
#pragma once

#include "judge/function/problem.h"

namespace wsjudge {

std::shared_ptr<Problem> make_word_search_problem();

}  // namespace wsjudge
