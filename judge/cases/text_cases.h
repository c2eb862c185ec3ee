// Reads the cases of an unwrapped text, by its labels, names and values.
#pragma once

#include <string>

#include "judge/cases/assembler.h"

namespace wsjudge {

// Reads from the cursor to the end, and returns the sentences around the cases.
std::string read_text_cases(Cursor cursor, Assembler& assembler);

}  // namespace wsjudge
