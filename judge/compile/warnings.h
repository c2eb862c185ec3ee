// Picks from the compiler's warnings those that a learner should see.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/compile/source.h"

namespace wsjudge {

struct Warning {
  std::string text;      // The place and the message, and then the line of code.
  bool on_pass = false;  // It matters even if every case passes.
};

// Each of these reads the compiler's output for the lines of one file of the user's.

// Those that point at a likely bug, and what g++ allows but LeetCode's clang does not.
std::vector<Warning> likely_bugs(std::string_view output, const Source& source);

// The message for verdict CE, if a function can end without returning its value.
std::optional<std::string> missing_return(std::string_view output, const Source& source);

}  // namespace wsjudge
