// The kit's own answer to a case, from solution/word_search.hpp.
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

// For a case within LeetCode's limits.
bool reference_answer(const Case& c);

}  // namespace wsjudge
