// Finds case files, and reads them together with their answers.
#pragma once

#include <string>
#include <vector>

#include "judge/base/files.h"
#include "judge/word_search/reader/reader.h"

namespace wsjudge {

// A file or folder to take cases from.
struct CaseRoot {
  fs::path path;
  bool with_followup = true;  // Whether to enter its subfolder followup/.
};

// One input file, or something that stands in the place of one.
struct CaseSource {
  std::string name;  // As in "examples/2".
  fs::path input;
  std::vector<fs::path> answers;  // None where the input holds its own.
  std::string fault;              // Why it is unusable, if that shows without reading it.
};

// In natural order within each root, and each file once.
std::vector<CaseSource> find_cases(const std::vector<CaseRoot>& roots);

// Each has its answer. Throws with the file, the place and the cause.
std::vector<WrittenCase> load_cases(const CaseSource& source);

}  // namespace wsjudge
