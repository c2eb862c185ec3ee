// Compares a solution with the kit's reference on generated cases, and shrinks the first failure.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "judge/engine/runner.h"
#include "judge/word_search/shrink.h"

namespace wsjudge {

struct Counterexample {
  Calls calls;
  Outcome outcome;         // Of the last call.
  bool repeats = true;     // Whether it failed again in a fresh process.
  bool cut_short = false;  // Whether shrinking ran out of time.
};

struct Stressed {
  std::uint64_t tried = 0;
  double seconds = 0;  // Of the search alone.
  std::optional<Counterexample> found;
};

// The cases depend on the seed alone; `seconds` only says where to stop. `progress` hears the
// result so far, which has `found` set while that is being shrunk.
Stressed stress(const Program& program, const Limits& limits, std::uint64_t seed, double seconds,
                const std::function<void(const Stressed&)>& progress);

}  // namespace wsjudge
