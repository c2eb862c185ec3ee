// The command `run`, which `speed` and `--watch` build on.
#pragma once

#include <functional>
#include <vector>

#include "judge/cli/options.h"
#include "judge/cli/subject.h"
#include "judge/judging/run.h"

namespace wsjudge {

// Hears which of the user's files a solution includes, as soon as it has compiled.
using HeaderListener = std::function<void(const std::vector<fs::path>&)>;

// What `run` does with one solution that has compiled.
RunResult judge_subject(const Subject& subject, const Options& options, Status& status,
                        const HeaderListener& on_headers = {});

// Returns its exit status, or throws where that is 2 and nothing was done.
int run_command(const Options& options, const HeaderListener& on_headers = {});

}  // namespace wsjudge
