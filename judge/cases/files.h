// Finds case files, each with its answer files.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/cases/address.h"
#include "judge/cases/reader.h"

namespace wsjudge {

// One input file, or something that stands in the place of one.
struct CaseSource {
  std::string name;  // As in "examples/2".
  fs::path input;
  std::vector<Pick> picks;          // None for all of its cases.
  std::optional<std::string> text;  // If it is at hand already, as that of a paste is.
};

// It gives them in natural order within each root, and each file once.
class CaseFinder {
 public:
  void add_root(const CaseRoot& root);
  const std::vector<CaseSource>& sources() const { return sources_; }

  // The .json, .csv and .tsv files in the folders, which are read only if they are named.
  std::vector<std::string> unread_files() const;

 private:
  void add_folder(const CaseRoot& folder, const fs::path& prefix);
  void add_file(fs::path file, const fs::path& prefix, std::optional<Pick> pick = {});

  std::vector<CaseSource> sources_;
  std::vector<std::string> data_files_;
  // The keys of these do not depend on how a folder was reached.
  std::set<std::string> folders_;
  std::map<std::string, std::size_t> files_;  // Each with its place in sources_.
};

// The NAME.out and NAME.ans beside a NAME.in. Any other input holds its own answers.
std::vector<fs::path> answer_files_of(const fs::path& input);

// Throws with the file and the cause.
Reading read_case_source(const CaseSource& source, const Notation& notation, bool needs_answers);

// Where the cases go that are saved for this solution of another problem than Word Search. No
// search of a folder enters it.
fs::path saved_cases_of(fs::path solution);

}  // namespace wsjudge
