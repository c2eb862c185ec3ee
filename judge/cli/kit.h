// Where the kit's own files are, and what the options mean when they name none.
#pragma once

#include <vector>

#include "judge/cli/options.h"
#include "judge/compile/compile.h"
#include "judge/report/terminal.h"
#include "judge/word_search/case_files.h"

namespace wsjudge {

fs::path solution_file(const Options& options);

// The paths given, or else the kit's suite and the user's own testcases/.
std::vector<CaseRoot> case_roots(const Options& options);

// Where a case with a bare name goes: testcases/custom/ here, or at the top of the checkout.
fs::path custom_folder();

Program compile_solution(const Cache& cache, const Options& options, Progress& progress);

}  // namespace wsjudge
