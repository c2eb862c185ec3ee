// The kit's suite is the kit's own testcases/ outside custom/, however it is reached. A case that
// is picked by its address is the user's own.
#pragma once

#include <vector>

#include "judge/cli/options.h"
#include "judge/judging/run.h"

namespace wsjudge {

// The options and the status must outlive it.
Suite suite_among(const std::vector<CaseSource>& sources, const Options& options, Status& status);

}  // namespace wsjudge
