// Describes an attempt's mistake from how it behaves on probes, never from its source. Many
// different faults in code behave alike, so a hint says what was seen, and then what must be true
// of any right solution. A misleading hint is worse than none.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

// What one call answered, and what it took.
struct Reply {
  bool answer = false;
  double cpu_seconds = 0;
  // On the heap.
  std::uint64_t allocations = 0;
  std::uint64_t allocated_bytes = 0;
};

// Runs the cases in order in one fresh process. The replies end at a crash, or where that process
// has used up its time.
using Ask = std::function<std::vector<Reply>(const std::vector<Case>&)>;

// For an attempt that gave the wrong `answer` to `failed`. Only the probes decide which mistakes it
// has, so they are the same whichever command found the failure. The failure serves to show kept
// state, and to put first the mistakes that give such an answer. Empty where nothing fits.
Hints find_mistakes(const Case& failed, bool answer, const Ask& ask);

// Whether the attempt, right or wrong, follows paths that have stopped matching the word. One that
// does not is usually asked once, for a few microseconds.
std::optional<Hint> find_missing_pruning(const Ask& ask);

// Whether the attempt, right or wrong, copies a board, table or string at each step. It asks once,
// and once more only if each step allocates just one machine word, as a small vector<bool> does.
std::optional<Hint> find_copying(const Ask& ask);

}  // namespace wsjudge
