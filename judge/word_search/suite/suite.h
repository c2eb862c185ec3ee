// The case files that the kit ships in testcases/.
#pragma once

#include <string>
#include <vector>

#include "judge/word_search/case.h"

namespace wsjudge {

struct CaseFile {
  std::string name;  // Below testcases/, without ".in" or ".out".
  std::vector<Case> cases;
  std::vector<bool> answers;

  std::string input_text() const;
  std::string answer_text() const;
};

// Within LeetCode's limits. The answers come from solution/backtracking.hpp.
std::vector<CaseFile> default_suite();

// Beyond them, in followup/. The cases and their answers come from solution/workloads/.
std::vector<CaseFile> followup_suite();

}  // namespace wsjudge
