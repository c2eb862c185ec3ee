#include "judge/cli/suite.h"

#include "judge/cli/kit.h"
#include "judge/word_search/speed/baseline.h"

namespace wsjudge {
namespace {

bool is_below(const fs::path& file, const fs::path& folder) {
  return *file.lexically_relative(folder).begin() != "..";
}

}  // namespace

Suite suite_among(const std::vector<CaseSource>& sources, const Options& options, Status& status) {
  Suite suite;
  const fs::path testcases = fs::weakly_canonical(fs::absolute(kits_testcases()));
  for (const CaseSource& source : sources) {
    const fs::path file = fs::weakly_canonical(fs::absolute(source.input));
    const bool is_kits = is_below(file, testcases) && !is_below(file, testcases / "custom");
    if (!is_kits || !source.picks.empty()) continue;
    suite.files.insert(source.input);
    if (is_below(file, testcases / "state")) suite.sequences.insert(source.input);
  }
  suite.time_baseline = [&options, &status](Tests tests, double most_seconds) {
    status.show("timing plain backtracking");
    return time_plain_backtracking(setup_of(options), tests, most_seconds);
  };
  return suite;
}

}  // namespace wsjudge
