// The cases of a run: all that its files hold, or those that were picked.
#pragma once

#include <string>
#include <vector>

#include "judge/judging/case_files.h"

namespace wsjudge {

// A case, or a file that is unusable.
struct FoundCase {
  std::string name;
  std::string file;
  std::size_t number = 0;  // From 1, if the file holds several cases.
  bool first_on_line = true;
  CasePtr test;       // Null if unusable.
  std::string fault;  // Why.

  // What resolve_address() turns into this case alone.
  std::string address() const;
};

// Throws if there are none, or if a case that was picked does not exist.
std::vector<FoundCase> load_cases(const std::vector<CaseRoot>& roots, const Problem& problem);

}  // namespace wsjudge
