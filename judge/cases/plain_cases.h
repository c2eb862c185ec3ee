// Reads a text in which every line is values, a comment or a title.
#pragma once

#include "judge/cases/notation.h"

namespace wsjudge {

// Throws ReadError at any other line, and at a value whose end is not clear.
Reading read_plain_cases(const Document& document, const Notation& notation, bool has_answer_file);

}  // namespace wsjudge
