// The whole of wsjudge.
#pragma once

namespace wsjudge {

// Does what the command line asks, and returns the exit status.
int run_program(int argc, char** argv);

}  // namespace wsjudge
