// The one place where the problem is chosen.
#pragma once

#include <memory>

#include "judge/cli/options.h"
#include "judge/judging/problem.h"

namespace wsjudge {

bool solves_word_search(const Source& source, const Options& options);

// The problem that the source solves. Throws if it cannot be judged as the options ask.
std::unique_ptr<Problem> choose_problem(const Source& source, const Options& options);

}  // namespace wsjudge
