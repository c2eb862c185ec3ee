// From case files to the cases of a problem.
#pragma once

#include "judge/cases/files.h"
#include "judge/function/problem.h"

namespace wsjudge {

enum class Answers { kRequired, kOptional };

// All that the files hold, or those that were picked. Throws if a picked case does not exist.
//
// The suite is the problem's own folder outside custom/, however it is reached. A case that is
// picked by its address is the user's own.
std::vector<TestCase> load_cases(const std::vector<CaseSource>& sources, const Problem& problem,
                                 Answers answers = Answers::kRequired);

// Likewise, but a case needs no answer, and the fault of an unusable one is thrown.
std::vector<TestCase> load_inputs(const std::vector<CaseSource>& sources, const Problem& problem);

}  // namespace wsjudge
