// Reads answers: those under a label, and those of an answer file.
#pragma once

#include <map>
#include <span>

#include "judge/cases/notation.h"

namespace wsjudge {

// Passes blanks, commas, arrows, emphasis, comments and a remark in parentheses after a value.
Gap skip_separators(Cursor& cursor);

bool at_answer(Cursor cursor, const Notation& notation);

// Reads one answer, and any remark after it. One that cannot be read, or that goes on as
// `2, nums = [1,2,_]` does, becomes an item with a fault, and the cursor moves past it. In an
// answer file, the next answer may follow on the same line.
Item take_answer(Cursor& cursor, Role role, const Notation& notation, bool is_in_file = false);

// The answers to one run of cases.
struct AnswersByRole : std::map<Role, Items> {
  const Items& right_ones() {
    return (*this)[contains(Role::kExpected) ? Role::kExpected : Role::kOutput];
  }
};

// Gives each case its answer, or the answer's fault. Throws unless they are as many; `end` is the
// place of a missing one.
void give_answers(const Items& answers, const Cursor& end, std::span<Example> examples);

// Likewise, from a text that holds nothing but answers.
void give_answers(const Document& file, const Notation& notation, std::span<Example> examples);

}  // namespace wsjudge
