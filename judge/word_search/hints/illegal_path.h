// Shows how an attempt came to say true.
#pragma once

#include <string>

#include "judge/word_search/hints/walks.h"

namespace wsjudge {

// A sentence and a drawing of a walk that takes no violations but `allowed`. The sentence is about
// one of `shown`. Empty if the walk needs none of those, or if there is no walk.
std::string illegal_path(const Case& c, RuleViolations allowed, RuleViolations shown);

}  // namespace wsjudge
