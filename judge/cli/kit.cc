#include "judge/cli/kit.h"

#include <stdexcept>

#include "judge/word_search/harness.h"

namespace wsjudge {
namespace {

// It is found from the program, so an installed prefix can be moved. In a build tree, a file that
// names the checkout stands in its place.
const fs::path& kit_folder() {
  static const fs::path folder = [] {
    const fs::path bin = fs::read_symlink("/proc/self/exe").parent_path();
    const fs::path installed = bin / WS_KIT_FROM_BIN;
    const fs::path kit = fs::exists(bin / "wsjudge.kit") ? fs::path(read_file(bin / "wsjudge.kit"))
                                                         : installed.lexically_normal();
    if (!fs::exists(kit / harness().header)) {
      throw std::runtime_error(kit.string() + ": the kit's files are missing; install it again");
    }
    return fs::canonical(kit);
  }();
  return folder;
}

fs::path own_testcases() {
  const bool below_kit = *fs::current_path().lexically_relative(kit_folder()).begin() != "..";
  const bool in_checkout = below_kit && fs::exists(kit_folder() / "CMakeLists.txt");
  return in_checkout ? short_path(kit_folder() / "testcases") : "testcases";
}

}  // namespace

fs::path solution_file(const Options& options) {
  if (!options.solution.empty()) return options.solution;
  return short_path(kit_folder() / "solution/word_search.hpp");
}

std::vector<CaseRoot> case_roots(const Options& options) {
  std::vector<CaseRoot> roots;
  for (const fs::path& path : options.cases) roots.push_back({path});
  if (!roots.empty()) return roots;
  for (const fs::path& folder : {short_path(kit_folder() / "testcases"), own_testcases()}) {
    if (fs::is_directory(folder)) roots.push_back({folder, options.all});
  }
  return roots;
}

fs::path custom_folder() { return own_testcases() / "custom"; }

Program compile_solution(const Cache& cache, const Options& options, Progress& progress) {
  return compile(cache, harness(),
                 {.kit = kit_folder(),
                  .solution = solution_file(options),
                  .sanitize = options.sanitize,
                  .seconds = options.compile_seconds,
                  .on_step = [&](const std::string& step) { progress.show(step); }});
}

}  // namespace wsjudge
