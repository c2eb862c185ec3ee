// Tells a Word Search solution from any other function.
#pragma once

#include <string>

#include "judge/function/target.h"

namespace wsjudge {

// The whole rule for what is judged. A function with one of Word Search's names, a board and a
// word comes first, unless it is the helper of a method that takes a list of words, or `name` is
// another's. Otherwise choose_target() decides.
Target choose_entry_point(const Outline& outline, const std::string& name);

}  // namespace wsjudge
