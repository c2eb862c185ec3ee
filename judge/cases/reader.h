// The one reader of case files, for every problem. It decides once which of four kinds a file is:
// JSON, a table, a page with labels, or plain values. testcases/README.md states the rules.
#pragma once

#include <string>
#include <vector>

#include "judge/cases/notation.h"

namespace wsjudge {

struct CaseText {
  std::string file;  // For messages.
  std::string bytes;
  bool is_program = false;  // Then it is read as a page, whether or not it has labels.
};

// At least one case; a case may come without an answer. `answers` are the input's answer files.
// Throws ReadError if the file as a whole is unusable, as when its only case has a fault, and
// NoCases if it holds none.
Reading read_cases(const CaseText& input, const std::vector<CaseText>& answers,
                   const Notation& notation);

}  // namespace wsjudge
