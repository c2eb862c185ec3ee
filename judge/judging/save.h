// Writes a pair of case files, whole or not at all.
#pragma once

#include <string>
#include <vector>

#include "judge/base/files.h"
#include "judge/function/problem.h"

namespace wsjudge {

class PairWriter {
 public:
  // A bare name goes to `folder`, and one with a slash is a path. Throws at once if the name is
  // unusable, or is taken and not `force`.
  PairWriter(const std::string& name, const fs::path& folder, bool force);

  // The pair keeps the order rule of its first case.
  void add(const Problem& problem, const TestCase& test);

  std::string input_file() const { return stem_ + ".in"; }

  // Returns a sentence that says what was written.
  std::string commit() const;

 private:
  // The files that are in the way. Throws unless they may be replaced.
  std::vector<fs::path> replaced_files() const;

  std::string stem_;
  bool force_;
  std::string input_, answers_;
};

}  // namespace wsjudge
