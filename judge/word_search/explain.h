// Why a case has the answer it has, and why a solution failed on it.
#pragma once

#include <optional>
#include <string>

#include "judge/word_search/case.h"

namespace wsjudge {

struct Evidence {
  std::optional<bool> answer;  // Empty if time ran out.
  std::string reason;          // A sentence, where the drawing does not say it all.
  std::string drawing;         // The board, with the path or the longest prefix that fits.

  std::string text() const { return (reason.empty() ? "" : reason + "\n") + '\n' + drawing; }
};

// `seconds` bounds the searches for a case beyond LeetCode's limits. The solver's answer is
// confirmed, unless it is the `expected` one.
Evidence examine(const Case& c, double seconds, std::optional<bool> expected = std::nullopt);

// The word, expected against actual or the cause of death, and the evidence. A hint's
// evidence takes the place of the drawing.
std::string explain_failure(const CaseResult& failure, const Hints& hints, double seconds);

}  // namespace wsjudge
