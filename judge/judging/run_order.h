// The order in which cases run. In both orders, those beyond the statement's limits come last.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "judge/judging/found_cases.h"

namespace wsjudge {

// Usable cases, each once.
using RunOrder = std::vector<const FoundCase*>;

// Otherwise as they were given.
RunOrder in_given_order(RunOrder cases);

// So that the first failure is the easiest to understand. The cases of each file in
// `sequences` stay together and in their order, at the place of the largest.
RunOrder smallest_first(const RunOrder& cases, const std::set<std::string>& sequences);

}  // namespace wsjudge
