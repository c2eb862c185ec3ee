// Puts a diagnosis into words.
#pragma once

#include <vector>

#include "judge/word_search/hints/diagnosis.h"
#include "judge/word_search/hints/hints.h"

namespace wsjudge {

// One for each kind. Those that lead to `wrong_answer` come first.
Hints mistakes_in(const Diagnosis& diagnosis, bool wrong_answer);

Hint state_mistake();
Hint constant_mistake(bool answer);

}  // namespace wsjudge
