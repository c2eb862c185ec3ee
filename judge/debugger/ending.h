// The last lines of a trace: the answer beside the expected one, or why there is none.
#pragma once

#include <optional>
#include <string>

#include "judge/debugger/recording.h"
#include "judge/engine/outcome.h"

namespace wsjudge {

struct TraceEnding {
  std::optional<Verdict> verdict;  // None for an answer with nothing to hold it against.
  std::string headline;
  std::string details;  // May be empty.
};

// `got` and `expected` may be null. If the traced program gave no answer, the outcome is that of an
// ordinary run, which may have gone another way than `halt`.
TraceEnding trace_ending(const Outcome& outcome, const Value& got, const Value& expected,
                         const std::optional<Halt>& halt);

}  // namespace wsjudge
