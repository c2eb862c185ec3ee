// What every command starts from: a solution, compiled, and the files of its cases.
#pragma once

#include "judge/cli/paths.h"
#include "judge/judging/solution.h"

namespace wsjudge {

// Throws CompileError, or std::runtime_error if it is not clear what to judge.
Solution load_solution(const fs::path& file, const SolutionFlags& flags);

// The solution that --against names, which must be able to answer the cases of `own` if there is
// one. Whatever is wrong with it is a std::runtime_error.
Solution load_good_solution(const fs::path& file, SolutionFlags flags, const Solution* own);

struct CaseFiles {
  std::vector<CaseSource> sources;  // There is at least one.
  std::string note;                 // On the files that may hold cases but are not read, if any.
};

// The files that the paths name. Where they name none, Word Search has the default folders, and
// another problem has the examples in its own comments. It also has the cases that were saved for
// it, unless an address picks one case.
CaseFiles case_files(const Solution& solution, const Paths& paths, bool with_followup = false);

// Where a case that is saved under a bare name goes.
fs::path saving_folder(const Problem& problem, const fs::path& solution);

// The one case that `trace` or `debug` is given, by its address or as text.
TestCase the_one_case(const std::string& the_case, const Problem& problem);

}  // namespace wsjudge
