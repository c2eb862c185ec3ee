// `add` has no solution to tell it the problem. It tries Word Search first, and then asks this.
#pragma once

#include <vector>

#include "judge/cases/files.h"

namespace wsjudge {

// The picked cases of the text, if they are clearly another problem's. None if the text does not
// read, or if a case may be a faulty Word Search: one list of letters or strings, a word at most,
// and no answer other than true or false. Throws if another problem's case has no answer.
std::vector<Example> cases_of_another_problem(const CaseTexts& texts, const CaseSource& source);

}  // namespace wsjudge
