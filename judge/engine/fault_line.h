// Finds the user's line in what a dying process wrote.
#pragma once

#include <string>
#include <string_view>

#include "judge/compile/compile.h"

namespace wsjudge {

// "\nat FILE:LINE: code" for the first place in the report that is in the user's files, or nothing.
// A backtrace of bare addresses is read with addr2line, where that is installed.
std::string fault_line(std::string_view report, const Program& program);

}  // namespace wsjudge
