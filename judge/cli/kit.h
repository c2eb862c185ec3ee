// Where the kit's own files are, and what the options mean when they name none.
#pragma once

#include <string>
#include <vector>

#include "judge/cli/options.h"
#include "judge/judging/attempt.h"

namespace wsjudge {

const fs::path& kit_folder();

// Those given, or else the kit's.
std::vector<fs::path> solution_files(const Options& options);

// What the user should know when the kit's solution is judged: an attempt may have been meant.
std::vector<std::string> notes_on_solution(const Options& options);

fs::path kits_testcases();

// The user's own testcases/, and the kit's. Either may not exist.
std::vector<fs::path> default_case_folders();

// The paths given, or else the kit's suite and the user's own testcases/.
std::vector<CaseRoot> case_roots(const Options& options);

// Where a case with a bare name goes: testcases/custom/ here, or at the top of the checkout.
fs::path custom_folder();

// Why the kit's solver gave no answer, and what to do about it.
std::string solver_out_of_time(const Options& options);

Setup setup_of(const Options& options);

}  // namespace wsjudge
