// Reads JSON by its keys, which are labels and the names of parameters.
#pragma once

#include "judge/cases/assembler.h"

namespace wsjudge {

// Whether an object begins here, perhaps as the first item of a list.
bool at_json_object(Cursor cursor);

// Whether a case stands here as one list of its inputs and its answer, or a list of such cases.
bool at_json_case_list(Cursor cursor, const CaseShape& shape);

// Reads the object or the list at the cursor. Its last case stays open for an answer below it.
void read_json_cases(Cursor& cursor, Assembler& assembler);

}  // namespace wsjudge
