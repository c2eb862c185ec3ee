// Words the message of verdict CE, which must fit one screen.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/compile/source.h"

namespace wsjudge {

// The first few faulty lines of the user's files, each once, or a plain sentence where that says it
// all. An error in a header of the kit or the library is told at the user's line that led to it.
// The first source is the solution, and the others are its own headers.
std::string explain_errors(std::string_view output, const std::vector<Source>& sources);

}  // namespace wsjudge
