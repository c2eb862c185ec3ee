// Reads a CSV, TSV, Markdown or HTML table, in which each row is a case.
#pragma once

#include "judge/cases/notation.h"

namespace wsjudge {

// Whether this line is a table's head: it names all the parameters, or an input and the answer.
bool at_table_head(const Cursor& line, const Notation& notation);
bool at_head_with_answers(const Cursor& line, const Notation& notation);

// Reads the head and the rows below it.
void take_table(Cursor& cursor, const Notation& notation, std::vector<Example>& examples);

}  // namespace wsjudge
