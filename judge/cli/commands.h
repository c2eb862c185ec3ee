// The commands. Each returns its exit status, or throws where that is 2 and nothing was done.
#pragma once

#include <vector>

#include "judge/cli/options.h"
#include "judge/cli/subject.h"
#include "judge/judging/run.h"

namespace wsjudge {

// Runs again at every change, until it is interrupted.
[[noreturn]] void watch_command(const Options& options);

int solve_command(const Options& options);
int add_command(const Options& options);
int stress_command(const Options& options);
int new_command(const Options& options);
int debug_command(const Options& options);
int trace_command(const Options& options);
int speed_command(const Options& options);

}  // namespace wsjudge
