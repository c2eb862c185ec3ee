// Names the mistake in a wrong attempt from its answers alone, never from its source. A wrong hint
// is worse than none, so a mistake is named only if probes show it and it explains what was seen.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

// One call that gave an answer.
struct Observation {
  Case c;
  bool expected = false;
  bool answer = false;
};

struct Reply {
  std::optional<bool> answer;  // Empty after a crash or a time-out, or if the case was not run.
  // On the heap, during the call.
  std::uint64_t allocations = 0;
  std::uint64_t allocated_bytes = 0;
};

// Runs the cases in order in one fresh process. It stops at a crash, or when the time for hints is
// used up; the replies to the cases left over may be missing.
using Ask = std::function<std::vector<Reply>(const std::vector<Case>&)>;

struct Mistake {
  std::string kind;  // As in "not-freed".
  std::string text;  // What fits, and what to check.
  // For a case on which the attempt wrongly said true: a sentence and a drawing of the path that it
  // must have taken, with no final newline. Empty if this mistake gives none. May be unset.
  std::function<std::string(const Case&)> illegal_path;
};

// For an attempt that gave a wrong answer. Likeliest first; empty where nothing fits.
std::vector<Mistake> find_mistakes(const std::vector<Observation>& seen, const Ask& ask);

// Whether the attempt, right or wrong, copies a board, table or string at each step. It asks once,
// and once more only if each step allocates just one machine word, as a small vector<bool> does.
std::optional<Mistake> find_copying(const Ask& ask);

}  // namespace wsjudge
