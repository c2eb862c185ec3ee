// Puts a diagnosis into words.
#pragma once

#include <vector>

#include "judge/word_search/hints/diagnosis.h"
#include "judge/word_search/hints/hints.h"

namespace wsjudge {

// One for each kind, with the kind behind most of the wrong answers first.
std::vector<Mistake> mistakes_in(const Diagnosis& diagnosis);

Mistake state_mistake();

}  // namespace wsjudge
