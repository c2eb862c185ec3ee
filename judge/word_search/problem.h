// Word Search as judging sees it.
#pragma once

#include <memory>
#include <optional>

#include "judge/judging/problem.h"
#include "judge/word_search/case.h"

namespace wsjudge {

// For the solution that has this outline.
std::unique_ptr<Problem> word_search_problem(const Outline& outline);

// A case whose answer is known, or else, within LeetCode's limits, is the reference's.
MadePtr make_case(Case c, std::optional<bool> answer = std::nullopt);

// For a case that this problem has read or made.
Case case_of(const TestCase& test);

}  // namespace wsjudge
