// The kit's suite is the kit's own testcases/ outside custom/, when no cases are named.
#pragma once

#include <vector>

#include "judge/cli/options.h"
#include "judge/judging/run.h"

namespace wsjudge {

// The options and the status must outlive it.
Suite suite_among(const std::vector<CaseSource>& sources, const Options& options, Status& status);

}  // namespace wsjudge
