// Picks from the compiler's warnings those that a learner should see.
#pragma once

#include "judge/compile/diagnostics.h"

namespace wsjudge {

struct Warning {
  std::string text;      // The place and the message, and then the line of code.
  bool on_pass = false;  // It matters even if every case passes.
};

// Those that point at a likely bug, and what g++ allows but LeetCode's clang does not. Throws
// CompileError if a function can end without returning its value.
std::vector<Warning> review_warnings(std::string_view output, const Sources& sources);

}  // namespace wsjudge
