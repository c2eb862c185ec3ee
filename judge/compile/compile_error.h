// Words the message of verdict CE, which must fit one screen.
#pragma once

#include <stdexcept>

#include "judge/compile/diagnostics.h"

namespace wsjudge {

// The solution's fault. Any other exception is the judge's or the machine's.
struct CompileError : std::runtime_error {
  CompileError(fs::path solution, const std::string& message)
      : std::runtime_error(message), file(std::move(solution)) {}

  fs::path file;
};

// The first few faulty lines of the user's files, each once. An error in a header of the kit or the
// library is told at the user's line that led to it.
std::string explain_errors(std::string_view output, const Sources& sources);

}  // namespace wsjudge
