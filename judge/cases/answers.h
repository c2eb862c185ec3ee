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
// `2, nums = [1,2,_]` does, becomes an item with a fault, and the cursor moves past it.
Item take_answer(Cursor& cursor, Role role, const Notation& notation);

// The answers to one run of cases, by the role of their label.
class AnswerSet {
 public:
  bool empty() const { return answers_.empty(); }
  bool has(Role role) const { return answers_.contains(role); }
  Items& under(Role role) { return answers_[role]; }

  // The expected ones if there is such a label, and otherwise the outputs.
  const Items& right_ones() {
    return under(has(Role::kExpected) ? Role::kExpected : Role::kOutput);
  }

 private:
  std::map<Role, Items> answers_;
};

// Gives each case its answer, or the answer's fault. Throws unless they are as many; `end` is the
// place of a missing one.
void give_answers(const Items& answers, const Cursor& end, std::span<Example> examples);

// Likewise, from a text that holds nothing but answers.
void give_answers(const Document& answers, const Notation& notation, std::span<Example> examples);

}  // namespace wsjudge
