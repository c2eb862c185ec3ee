// Reads the lines under a statement's Constraints.
#pragma once

#include "judge/function/case_maker.h"
#include "judge/inputs/domain.h"

namespace wsjudge::legal {

struct Constraints {
  Coverage coverage;  // Its unread lines are of none of the six kinds, or an example breaks them.
  bool speaks_of_order = false;  // The statement has a word such as "sorted".
};

// The lines are those of the paragraph under the heading. A text without one may have them
// anywhere.
void read_constraints(const std::string& statement, const std::vector<Assignment>& examples,
                      Domain& domain, Constraints& constraints);

}  // namespace wsjudge::legal
