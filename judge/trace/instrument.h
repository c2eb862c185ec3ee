// Puts the recorder into a solution: at the start of each function and lambda, at each `return`,
// and round the loops of a function that calls none of the user's.
#pragma once

#include <string>

namespace wsjudge::trace {

// The code is not parsed, so a name may be taken for a variable that is none. With less detail,
// more files compile.
enum class Detail { kEverything, kCallsAlone };

// The code is preprocessed. Each of its lines keeps its number.
std::string instrumented(const std::string& code, Detail detail);

}  // namespace wsjudge::trace
