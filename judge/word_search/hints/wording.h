// Puts a diagnosis into words.
#pragma once

#include <vector>

#include "judge/word_search/hints/diagnosis.h"
#include "judge/word_search/hints/hints.h"

namespace wsjudge {

// One for each kind. Those that lead to `wrong_answer` come first.
std::vector<Mistake> mistakes_in(const Diagnosis& diagnosis, bool wrong_answer);

Mistake state_mistake();
Mistake constant_mistake(bool answer);

}  // namespace wsjudge
