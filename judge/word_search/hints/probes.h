// Small cases within LeetCode's limits, each of which few mistakes get wrong.
#pragma once

#include <cstddef>
#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

struct Probes {
  std::vector<Case> cases;  // Some come twice, to show what is kept between calls.
  // How many must be answered. The rest, words of one letter, crash some attempts.
  std::size_t essential = 0;
};

// Always the same.
Probes make_probes();

}  // namespace wsjudge
