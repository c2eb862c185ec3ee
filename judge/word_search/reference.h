// The kit's own answer to a case, from solution/solver/. It does not use word_search.hpp, which
// people overwrite with attempts of their own.
#pragma once

#include <optional>

#include "judge/word_search/case.h"

namespace wsjudge {

struct Search {
  std::optional<bool> answer;  // Empty if time ran out.
  Path path;                   // For true.
};

// A case within LeetCode's limits is always answered. Any other is searched in a child process,
// which is stopped after `seconds`.
Search search(const Case& c, double seconds);

// Throws unless a true comes with a real path and, within LeetCode's limits, plain backtracking
// agrees with a false. For before an answer is saved, or held against a file or a solution.
void confirm_search(const Case& c, const Search& found);

}  // namespace wsjudge
