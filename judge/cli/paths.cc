#include "judge/cli/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "judge/base/signals.h"
#include "judge/base/text.h"
#include "judge/cli/kit.h"
#include "judge/cli/typos.h"
#include "judge/compile/source.h"
#include "judge/judging/case_files.h"
#include "judge/word_search/entry_point.h"

namespace wsjudge {
namespace {

// Tells an attempt, in any language, from a script or generator that is kept beside the cases.
bool holds_attempt(const fs::path& file) {
  std::error_code error;
  if (!fs::is_regular_file(file, error) || fs::file_size(file, error) > kMaxFileBytes) return false;
  const Source source = read_source(file);
  if (!is_cpp_file(file))
    return contains(source.text, "Solution") || contains(source.text, "exist(");
  return !source.outline.solution_classes.empty() ||
         std::ranges::any_of(source.outline.functions, [](const Function& function) {
           return is_entry_name(function.name) || takes_board_and_word(function);
         });
}

[[noreturn]] void refuse_language(const fs::path& file) {
  throw std::runtime_error(
      fmt::format("{}: this is {}, and only C++ is judged", file.string(), other_language(file)));
}

// The files of code in and below the folder, but for hidden ones.
void add_code_files(const fs::path& folder, std::set<fs::path>& files) {
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         error);
  for (; entry != end(entry); entry.increment(error)) {
    check_interrupt();
    const fs::path& file = entry->path();
    if (file.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if ((is_cpp_file(file) || !other_language(file).empty()) &&
               !entry->is_directory(error)) {
      files.insert(file.lexically_normal());
    }
  }
}

// With no solution named, the one in the named folders is meant, and not the kit's.
void take_folders_attempt(Options& options) {
  constexpr std::size_t kNamesShown = 8;
  std::set<fs::path> files;
  for (const CaseRoot& root : options.cases) {
    if (fs::is_directory(root.path)) add_code_files(root.path, files);
  }
  std::vector<fs::path> attempts;
  std::optional<fs::path> foreign;
  for (const fs::path& file : files) {
    const bool is_attempt = holds_attempt(file);
    if (is_attempt && is_cpp_file(file)) attempts.push_back(file);
    if (is_attempt && !is_cpp_file(file)) foreign = file;
    if (!is_attempt && is_cpp_file(file) && options.notes.empty()) {
      options.notes.push_back(file.string() +
                              " has no class Solution, so the kit's solution was judged.");
    }
  }
  if (attempts.empty() && foreign) refuse_language(*foreign);
  if (attempts.empty()) return;
  if (attempts.size() > 1) {
    std::string text =
        "there are several attempts; which is meant? Name one, or several for a table:";
    for (std::size_t i = 0; i < std::min(attempts.size(), kNamesShown); ++i)
      text += "\n  " + attempts[i].string();
    if (attempts.size() > kNamesShown)
      text += fmt::format("\n  and {} more", attempts.size() - kNamesShown);
    throw std::runtime_error(text);
  }
  options.solutions = attempts;
  options.notes.clear();
  // A folder that holds the attempt alone was named for that.
  std::erase_if(options.cases, [&](const CaseRoot& root) {
    const bool has_attempt = !attempts[0].lexically_relative(root.path).string().starts_with("..");
    return has_attempt && (options.job != Job::kRun || find_cases({root}).empty());
  });
}

}  // namespace

CaseRoot require_case(const std::string& address, const std::vector<std::string>& commands) {
  std::error_code ignored;
  const bool is_command =
      std::ranges::count(commands, address) != 0 && !fs::exists(address, ignored);
  if (!is_command) {
    if (std::optional<CaseRoot> root = resolve_address(address, default_case_folders()))
      return *root;
  }
  require_path(address, commands);
  return {address};
}

void sort_paths(const std::vector<std::string>& paths, Options& options) {
  for (const fs::path& solution : options.solutions) require_path(solution, {});
  for (const std::string& path : paths) {
    std::error_code ignored;
    const bool is_code = is_cpp_file(path) || !other_language(path).empty();
    if (is_code && !fs::is_directory(path, ignored)) {
      require_path(path, kCommands);
      options.solutions.emplace_back(path);
    } else {
      options.cases.push_back(require_case(path, kCommands));
    }
  }
  // With --solution, a .c file is compiled as C++.
  for (const fs::path& solution : options.solutions) {
    const bool by_flag = std::ranges::count(paths, solution.string()) == 0;
    if (other_language(solution).empty() || (by_flag && solution.extension() == ".c")) continue;
    refuse_language(solution);
  }
  if (options.solutions.empty()) take_folders_attempt(options);

  if (options.job == Job::kRun) return;
  const std::string& command = kCommands[static_cast<std::size_t>(options.job)];
  if (options.solutions.size() > 1 && options.job != Job::kSpeed) {
    throw std::runtime_error(fmt::format("{} takes one solution at a time, not both {} and {}",
                                         command, options.solutions[0].string(),
                                         options.solutions[1].string()));
  }
  if (options.job != Job::kDebug && !options.cases.empty()) {
    throw std::runtime_error(fmt::format("{} is not a C++ file; {} makes its own cases",
                                         options.cases[0].path.string(), command));
  }
}

void sort_debug_arguments(Options& options) {
  options.solutions = {options.file};
  sort_paths({}, options);
  const bool may_be_pasted = options.pasted_case.find_first_of("[=\n") != std::string::npos;
  if (may_be_pasted && !resolve_address(options.pasted_case, {})) return;
  options.cases = {require_case(options.pasted_case, {})};
  options.pasted_case.clear();
}

}  // namespace wsjudge
