// Makes a failing sequence of calls as small as it will go.
#pragma once

#include <functional>
#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

// Cases for one process, in order. The last is the one that fails.
using Calls = std::vector<Case>;

// Each case one step smaller than `c`, boldest first: with fewer rows or columns, a shorter word,
// or earlier letters. Steps from a case within LeetCode's limits stay within them, and run out.
std::vector<Case> smaller_cases(const Case& c);

// Drops earlier calls and takes steps for as long as `fails` holds.
Calls shrink(Calls calls, const std::function<bool(const Calls&)>& fails);

}  // namespace wsjudge
