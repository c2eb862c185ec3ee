// What each path on the command line stands for.
#pragma once

#include <string>
#include <vector>

#include "judge/cli/options.h"

namespace wsjudge {

// Adds each to the options' solutions or cases. Throws if one is neither, or does not suit the job.
void sort_paths(const std::vector<std::string>& paths, Options& options);

// Likewise for the FILE and CASE of `debug` and `trace`, which stand in `file` and `pasted_case`.
void sort_debug_arguments(Options& options);

// Likewise for `solve`: the last is its input, and one before that is a solution.
void sort_solve_arguments(const std::vector<std::string>& paths, Options& options);

// A path, or any address that a report prints. Throws if there is no such file.
CaseRoot require_case(const std::string& address, const std::vector<std::string>& commands);

}  // namespace wsjudge
