// Any LeetCode function as judging sees it.
#pragma once

#include <memory>

#include "judge/any_function/choice.h"
#include "judge/judging/problem.h"

namespace wsjudge::any_function {

// Throws as choose_method() does.
std::unique_ptr<Problem> function_problem(const Source& source, const Request& request);

}  // namespace wsjudge::any_function
