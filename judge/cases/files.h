// Finds case files, each with its answer files.
#pragma once

#include <optional>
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
  std::vector<fs::path> answers;        // None where the input holds its own.
  std::string fault;                    // Why it is unusable, if that shows without reading it.
  std::optional<std::string> function;  // What its file with kFunctionEnding holds.
  std::vector<Pick> picks;              // None for all of its cases.
};

// In natural order within each root, and each file once.
std::vector<CaseSource> find_cases(const std::vector<CaseRoot>& roots);

// An input, and its answer files if it has any.
struct CaseTexts {
  CaseText input;
  std::vector<CaseText> answers;
};

// Throws with the file and the cause.
CaseTexts read_texts(const CaseSource& source, bool needs_answers);

// A case that was saved for another problem than Word Search has a third file, with this ending.
// It holds the name of the function, if that was known.
inline constexpr const char* kFunctionEnding = ".function";

}  // namespace wsjudge
