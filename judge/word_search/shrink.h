// The steps by which a counterexample shrinks.
#pragma once

#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

// Each case one step smaller than `c`, boldest first: with fewer rows or columns, a shorter word,
// or earlier letters. Steps from a case within LeetCode's limits stay within them, and run out.
std::vector<Case> smaller_cases(const Case& c);

}  // namespace wsjudge
