// Finds case files, and has the problem read them together with their answers.
#pragma once

#include <string>
#include <vector>

#include "judge/base/files.h"
#include "judge/judging/address.h"
#include "judge/judging/problem.h"

namespace wsjudge {

// One input file, or something that stands in the place of one.
struct CaseSource {
  std::string name;  // As in "examples/2".
  fs::path input;
  std::vector<fs::path> answers;  // None where the input holds its own.
  std::string fault;              // Why it is unusable, if that shows without reading it.
  std::vector<Pick> picks;        // None for all of its cases.
};

// In natural order within each root, and each file once.
std::vector<CaseSource> find_cases(const std::vector<CaseRoot>& roots);

// Throws with the file, the place and the cause.
std::vector<CasePtr> read_cases_of(const CaseSource& source, const Problem& problem);

}  // namespace wsjudge
