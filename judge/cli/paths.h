// What each path on the command line stands for.
#pragma once

#include "judge/cases/files.h"
#include "judge/cli/commands.h"

namespace wsjudge {

struct Paths {
  std::vector<fs::path> solutions;  // There is at least one.
  std::vector<CaseRoot> roots;
  // It is false if the only root is the folder in which the solution was found.
  bool names_cases = false;
};

// The solutions are the C++ files, or else the one in the named folders that is not among `others`,
// or else the kit's. `by_flag` is one whatever its extension. Throws if a path leads nowhere.
Paths resolve_paths(const Arguments& words, const fs::path& by_flag,
                    const std::vector<fs::path>& others);

// The user's own testcases/: the one here, or at the top of the checkout if this is inside it.
fs::path own_testcases();

// The kit's suite and the user's own testcases/, as far as they exist.
std::vector<CaseRoot> default_roots(bool with_followup);

// A path, or any address that a report prints. Throws if there is no such file.
CaseRoot require_case(const std::string& address, const Arguments& commands = {});

// The text that `solve` and `add` are given: a file, an address, or "-" for standard input.
CaseSource pasted_source(const std::string& address);

// Throws if there is no such file, or it is in another language. A .c file counts as C++ here.
void require_cpp(const fs::path& file);

}  // namespace wsjudge
