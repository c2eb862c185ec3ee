// Finds case files, each with its answer files.
#pragma once

#include <string>
#include <vector>

#include "judge/base/files.h"
#include "judge/cases/address.h"
#include "judge/cases/reader.h"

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

// The .json, .csv and .tsv files in these folders, which are read only if they are named.
std::vector<fs::path> unread_files(const std::vector<CaseRoot>& roots);

// An input, and its answer files if it has any.
struct CaseTexts {
  CaseText input;
  std::vector<CaseText> answers;
};

// Throws with the file and the cause.
CaseTexts read_texts(const CaseSource& source, bool needs_answers);

// Where the cases go that are saved for this solution of another problem than Word Search. No
// search of a folder enters it.
fs::path saved_cases_of(const fs::path& solution);

}  // namespace wsjudge
