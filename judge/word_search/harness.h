// Word Search as the compile and engine modules see it: some code, and bytes.
#pragma once

#include "judge/compile/compile.h"
#include "judge/engine/runner.h"
#include "judge/word_search/case.h"

namespace wsjudge {

Harness harness();

Test test_for(const Case& c, bool expected);

}  // namespace wsjudge
