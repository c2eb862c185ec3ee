// Compares a solution with a reference on generated cases, and shrinks the first failure.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/judging/attempt.h"
#include "judge/judging/counterexample.h"

namespace wsjudge {

struct StressResult {
  Verdict verdict;
  std::string solution;
  std::string method;
  bool is_word_search = true;
  std::string against;  // The good solution; empty if that is the kit's.
  std::uint64_t seed = 0;
  std::uint64_t tried = 0;
  std::uint64_t rejected = 0;  // Inputs for which the reference had no answer.
  std::optional<Coverage> coverage;
  std::string large_input;  // Its description, if the counterexample is of the largest size.
  double seconds = 0;       // Of the search alone.
  std::string message;      // The compile error, or why the counterexample fails.
  std::optional<Counterexample> counterexample;
  std::vector<std::string> warnings;
  std::vector<Hint> hints;

  // Of the counterexample. Both are false if there is none.
  bool has_known_answer() const {
    return counterexample && counterexample->failing_case().bound().expected;
  }
  bool can_be_pasted() const;
};

// The cases depend on the maker alone; `seconds` only says where to stop. The verdict is BAD if
// there were too few cases for a pass to mean anything. The result lacks the names and the seed.
StressResult stress(Attempt& attempt, const CaseMaker& maker, double seconds, Status& status);

}  // namespace wsjudge
