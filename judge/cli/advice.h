// Commands that a report tells the user to type.
#pragma once

#include <string>

#include "judge/cli/options.h"
#include "judge/judging/test_case.h"

namespace wsjudge {

// The case on one line, as `trace` and `debug` take it.
std::string case_as_argument(const TestCase& test);

// "See its calls:", with the command. `the_case` is an address, or the case itself.
std::string trace_advice(const Options& options, const fs::path& solution,
                         const std::string& the_case, bool needs_sanitizers);

}  // namespace wsjudge
