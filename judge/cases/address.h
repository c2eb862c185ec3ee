// A case as the user names it: a path, or any address that a report prints.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/files.h"

namespace wsjudge {

// One case of a file: NAME#N or FILE:LINE.
struct Pick {
  std::size_t number;
  bool is_line = false;
};

// A file or folder to take cases from.
struct CaseRoot {
  fs::path path;
  bool with_followup = true;  // Whether to enter its subfolder followup/.
  std::optional<Pick> pick;
  bool with_readme = false;  // Whether that serves, if no case file stands beside it.
};

// A name may lack its ending, and its folder: it is looked for here, in each of `folders`, and then
// below here. Empty if there is no such file; throws if there are several.
std::optional<CaseRoot> resolve_address(const std::string& address,
                                        const std::vector<fs::path>& folders);

// Which of the cases that begin on these lines is meant. Throws if there is none such.
std::size_t picked_index(Pick pick, const std::vector<std::size_t>& lines, const fs::path& file);

}  // namespace wsjudge
