// The command with which a failing report ends.
#pragma once

#include "judge/cli/commands.h"
#include "judge/function/problem.h"

namespace wsjudge {

// Prints "See its calls:" and the `trace` command for the failure. That names a case of the user's
// by its address, and holds any other as text.
void advise_trace(const std::string& solution, const CaseResult& failure,
                  const SolutionFlags& flags);

}  // namespace wsjudge
