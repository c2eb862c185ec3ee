// The cases that `solve` and `add` are given: a file, an address, or standard input.
#pragma once

#include <string>
#include <vector>

#include "judge/judging/found_cases.h"

namespace wsjudge {

class Pasted {
 public:
  // "-" is standard input.
  explicit Pasted(const std::string& address);

  const CaseTexts& texts() const { return texts_; }
  const CaseSource& source() const { return source_; }

  // A case needs no answer. Throws if one is unusable.
  std::vector<FoundCase> cases_of(const Problem& problem) const;

 private:
  CaseSource source_;
  CaseTexts texts_;
};

}  // namespace wsjudge
