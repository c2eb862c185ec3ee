// Writes a pair of case files, whole or not at all.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/files.h"
#include "judge/judging/test_case.h"

namespace wsjudge {

class PairWriter {
 public:
  // A bare name goes to `folder`, and one with a slash is a path. Throws at once if the name is
  // unusable, or is taken and not `force`.
  PairWriter(const std::string& name, const fs::path& folder, bool force);

  void add(const WrittenPair& written);

  // Marks the cases as another problem's, so that Word Search's default run leaves them out. The
  // name may be empty.
  void set_function(std::string name) { function_ = std::move(name); }

  std::string input_file() const { return stem_ + ".in"; }

  // Returns a sentence that says what was written.
  std::string commit() const;

 private:
  // The files that are in the way. Throws unless they may be replaced.
  std::vector<fs::path> replaced_files() const;

  std::string stem_;
  bool force_;
  std::string input_, answers_;
  std::optional<std::string> function_;
};

}  // namespace wsjudge
