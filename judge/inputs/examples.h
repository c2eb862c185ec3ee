// The examples fill in what the Constraints do not say.
#pragma once

#include "judge/inputs/domain.h"

namespace wsjudge::legal {

// Afterwards every length and leaf has both its bounds. Returns whether an upper bound or an
// alphabet had to come from the examples. `speaks_of_order` is whether the statement has a word
// such as "sorted".
bool fill_in(const std::vector<Assignment>& examples, bool speaks_of_order, Domain& domain);

}  // namespace wsjudge::legal
