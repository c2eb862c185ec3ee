// Reads a file in which each JSON object is a case.
#pragma once

#include "judge/cases/notation.h"

namespace wsjudge {

// Whether an object, or a list of objects, begins here.
bool at_json_cases(Cursor cursor);

// Reads one such value. Throws ReadError if it is not closed.
void take_json_cases(Cursor& cursor, const Notation& notation, std::vector<Example>& examples);

}  // namespace wsjudge
