// The inputs that tell the ladder's levels apart. On each family, a search without one idea takes
// hundreds of times as long as a search with it, which is more than any style of coding makes up.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

struct SpeedLevel {
  const char* name;
  const char* file;     // In solution/.
  const char* section;  // Of solution/README.md.
};

inline constexpr std::array<SpeedLevel, 4> kSpeedLevels = {{
    {"backtracking", "backtracking.hpp", "1. Backtracking"},
    {"pruned", "pruned.hpp", "2. Pruned"},
    {"bitboard", "bitboard.hpp", "3. Bitboard"},
    {"solver", "word_search.hpp", "4. The solver"},
}};

struct SpeedFamily {
  std::string name;
  std::size_t level;  // The lowest that has the idea.
  std::string idea, lesson;
  Case example;                 // False, for the reason that the lesson gives.
  std::vector<TestCase> cases;  // No two are alike, and the easy ones come first.
};

// In the order in which their ideas are best learnt.
const std::vector<SpeedFamily>& speed_families();

}  // namespace wsjudge
