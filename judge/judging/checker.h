// The user's own judge of answers: bool check(inputs..., expected, got).
#pragma once

#include "judge/function/problem.h"

namespace wsjudge {

// Lets the file decide which of the problem's answers are right. Whatever goes wrong with it is a
// std::runtime_error, and never the solution's verdict.
void use_checker(Problem& problem, const fs::path& file, const CompileOptions& options,
                 Limits limits);

}  // namespace wsjudge
