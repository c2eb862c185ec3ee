#include "judge/cli/kit.h"

#include <fmt/format.h>

#include <set>
#include <stdexcept>

#include "judge/base/system.h"
#include "judge/cli/advice.h"

namespace wsjudge {
namespace {

fs::path own_testcases() {
  const bool below_kit = *fs::current_path().lexically_relative(kit_folder()).begin() != "..";
  const bool in_checkout = below_kit && fs::exists(kit_folder() / "CMakeLists.txt");
  return in_checkout ? short_path(kit_folder() / "testcases") : "testcases";
}

bool is_kits_own(const fs::path& file) {
  static const std::set<fs::path> kLadder = {"backtracking.hpp", "pruned.hpp", "bitboard.hpp",
                                             "word_search.hpp"};
  const std::string name = file.filename();
  return kLadder.contains(name) || name.ends_with("_test.cc") || name.starts_with('.');
}

}  // namespace

// It is found from the program, so an installed prefix can be moved. In a build tree, a file that
// names the checkout stands in its place.
const fs::path& kit_folder() {
  static const fs::path folder = [] {
    const fs::path bin = fs::path(own_program()).parent_path();
    const fs::path installed = bin / WS_KIT_FROM_BIN;
    const fs::path kit = fs::exists(bin / "wsjudge.kit") ? fs::path(read_file(bin / "wsjudge.kit"))
                                                         : installed.lexically_normal();
    if (!fs::exists(kit / "judge/driver/driver.h")) {
      throw std::runtime_error(kit.string() + ": the kit's files are missing; install it again");
    }
    return fs::canonical(kit);
  }();
  return folder;
}

std::vector<fs::path> solution_files(const Options& options) {
  if (!options.solutions.empty()) return options.solutions;
  return {short_path(kit_folder() / "solution/word_search.hpp")};
}

std::vector<std::string> notes_on_solution(const Options& options) {
  if (!options.solutions.empty()) return {};
  std::set<fs::path> attempts;
  for (const fs::path& file : fs::directory_iterator(kit_folder() / "solution")) {
    if (is_cpp_file(file) && !is_kits_own(file)) attempts.insert(short_path(file));
  }
  std::vector<std::string> notes;
  notes.reserve(attempts.size());
  for (const fs::path& file : attempts) {
    notes.push_back(fmt::format("{} was not judged. To judge it:\n  {} {}", file.string(),
                                shell_word(options.program), shell_word(file)));
  }
  return notes;
}

fs::path kits_testcases() { return short_path(kit_folder() / "testcases"); }

std::vector<fs::path> default_case_folders() { return {own_testcases(), kits_testcases()}; }

std::vector<CaseRoot> case_roots(const Options& options) {
  if (!options.cases.empty()) return options.cases;
  std::vector<CaseRoot> roots;
  for (const fs::path& folder : {kits_testcases(), own_testcases()}) {
    if (fs::is_directory(folder)) roots.push_back({folder, options.all});
  }
  return roots;
}

fs::path custom_folder() { return own_testcases() / "custom"; }

std::string solver_out_of_time(const Options& options) {
  return fmt::format("the kit's solver ran out of time after {} s (--time-limit allows more)",
                     options.solver_seconds);
}

Setup setup_of(const Options& options) {
  return {{.kit = kit_folder(),
           .style = {.sanitized = !options.quick},
           .seconds = options.compile_seconds},
          options.limits};
}

}  // namespace wsjudge
