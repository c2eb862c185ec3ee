// What stands around the cases is passed over, but never if a case stands in it.
#pragma once

#include "judge/cases/notation.h"

namespace wsjudge {

// The literals among the words of a text.
Items values_in(Cursor text);

// Whether the line has two words or more, and most of them have several letters.
bool has_several_words(const Cursor& line);

// Adds the prose to the statement. Where values in it fit the function's parameters and its
// answer, a case with a fault is added too, whose message ends with `advice`.
void pass_over(const Cursor& prose, const Notation& notation, const std::string& advice,
               Reading& reading);

}  // namespace wsjudge
