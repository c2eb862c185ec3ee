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
