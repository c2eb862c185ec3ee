// How `wsjudge trace` runs a debug build.
#pragma once

namespace wsjudge {

// If it is set, the answer goes to that file, the solution's prints go nowhere, and SIGXCPU comes
// after kTracedSeconds of processor time.
inline constexpr const char* kAnswerFileVariable = "WSJUDGE_ANSWER";
inline constexpr int kTracedSeconds = 1;

}  // namespace wsjudge
