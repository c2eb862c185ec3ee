#include "judge/cli/suite.h"

#include <algorithm>

#include "judge/cli/kit.h"
#include "judge/word_search/speed/baseline.h"

namespace wsjudge {
namespace {

bool is_below(const fs::path& file, const fs::path& folder) {
  const fs::path way = fs::absolute(file).lexically_normal().lexically_relative(
      fs::absolute(folder).lexically_normal());
  return *way.begin() != "..";
}

// A folder that holds the solution and no case was named for the solution.
bool names_cases(const std::vector<CaseSource>& sources, const Options& options) {
  if (options.cases.empty()) return false;
  if (!options.solution_is_the_folders || options.cases.size() > 1) return true;
  return std::ranges::all_of(sources, [&](const CaseSource& source) {
    return is_below(source.input, options.cases[0].path);
  });
}

}  // namespace

Suite suite_among(const std::vector<CaseSource>& sources, const Options& options, Status& status) {
  Suite suite;
  if (names_cases(sources, options)) return suite;
  const fs::path testcases = kits_testcases();
  for (const CaseSource& source : sources) {
    const fs::path& file = source.input;
    if (is_below(file, testcases) && !is_below(file, testcases / "custom"))
      suite.files.insert(file);
    if (is_below(file, testcases / "state")) suite.sequences.insert(file);
  }
  suite.time_baseline = [&options, &status](Tests tests, double most_seconds) {
    status.show("timing plain backtracking");
    return time_plain_backtracking(setup_of(options), tests, most_seconds);
  };
  return suite;
}

}  // namespace wsjudge
