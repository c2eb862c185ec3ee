// Why a solution's process gave no answer.
#pragma once

#include <optional>

#include "judge/compile/compile.h"
#include "judge/engine/transcript.h"
#include "judge/process/child.h"

namespace wsjudge {

// A TLE, MLE or RE outcome with its cause; `exit_status` is empty if time ran out. Throws if the
// process never got as far as the solution, since that is not the user's verdict.
Outcome explain_crash(const CrashReport& report, std::optional<ExitStatus> exit_status,
                      const ProcessSetup& setup);

std::string time_out_cause(const Limits& limits);

}  // namespace wsjudge
