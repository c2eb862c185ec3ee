// For tests: puts cases to an attempt without starting a process.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <vector>

#include "judge/word_search/hints/hints.h"

namespace wsjudge {

using Pupil = std::function<bool(const Case&)>;  // A copy stands for a fresh process.

Ask asking(const Pupil& attempt, std::size_t most_calls = std::numeric_limits<std::size_t>::max());

// To parts of the suite and of the stress stream, from which the probes were not made.
std::vector<Observation> answers_of(const Pupil& attempt);

}  // namespace wsjudge
