// Opens a debug build in gdb or lldb. The Python that they run is in scripts/.
#pragma once

#include "judge/compile/compile.h"
#include "judge/function/target.h"
#include "judge/process/child.h"

namespace wsjudge {

// gdb, or else lldb, or else the newest lldb with a name such as lldb-14. Empty if there is none.
fs::path find_debugger();

// Hands the terminal to the debugger, stopped in the target. A crash selects the user's frame.
ExitStatus open_debugger(const fs::path& debugger, const Program& program, const Target& target);

}  // namespace wsjudge
