// Commands that a report tells the user to type.
#pragma once

#include <string>

#include "judge/cli/options.h"

namespace wsjudge {

// The text as one word of a shell's command.
std::string shell_word(const std::string& text);

// "To debug ...", with the command. `the_case` is an address, or the case itself.
std::string debug_advice(const Options& options, const fs::path& solution,
                         const std::string& the_case, bool needs_sanitizers);

}  // namespace wsjudge
