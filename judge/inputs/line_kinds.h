// The six kinds of line under Constraints. judge/README.md has an example of each.
#pragma once

#include "judge/inputs/line.h"

namespace wsjudge::legal {

// Adds what the line says to the domain, and any name that it defines. Throws Unreadable, and may
// then have changed both.
void read_line(std::string_view text, Names& names, Domain& domain);

}  // namespace wsjudge::legal
