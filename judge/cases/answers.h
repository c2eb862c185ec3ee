// Reads answers: those under a label, and those of an answer file.
#pragma once

#include <vector>

#include "judge/cases/notation.h"

namespace wsjudge {

// Reads one answer, and any remark after it. One that cannot be read, or that goes on as
// `2, nums = [1,2,_]` does, becomes an item with a fault, and the cursor moves past it.
Item take_answer(Cursor& cursor, Role role, const Notation& notation);

// The answers of a text that holds nothing else, in order.
std::vector<Item> read_answers(const Document& document, const Notation& notation);

}  // namespace wsjudge
