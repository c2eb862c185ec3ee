#include "judge/cli/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "judge/base/signals.h"
#include "judge/base/text.h"
#include "judge/cases/files.h"
#include "judge/cli/kit.h"
#include "judge/cli/typos.h"
#include "judge/compile/source.h"

namespace wsjudge {
namespace {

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
               entry->is_regular_file(error)) {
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
    std::error_code ignored;
    if (fs::equivalent(file, options.against, ignored) ||
        fs::equivalent(file, options.checker, ignored))
      continue;
    if (is_cpp_file(file)) {
      attempts.push_back(file);
    } else if (contains_any(read_file(file), {"Solution", "exist("})) {
      foreign = file;  // And not a script that writes cases.
    }
  }
  // A header is part of the source beside it.
  if (!std::ranges::all_of(attempts, is_header_file)) std::erase_if(attempts, is_header_file);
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
  options.solution_is_the_folders = true;
  // A folder above the attempt's own that holds no case was named for the attempt alone.
  std::erase_if(options.cases, [&](const CaseRoot& root) {
    const fs::path way = attempts[0].lexically_relative(root.path);
    if (way.string().starts_with("..")) return false;
    const bool takes_cases = options.job == Job::kRun || !options.against.empty();
    return !takes_cases || (way.has_parent_path() && find_cases({root}).empty());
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
  if (options.against.empty() && !options.cases.empty()) {
    throw std::runtime_error(fmt::format(
        "{} is not a C++ file; {} makes its own cases{}", options.cases[0].path.string(), command,
        options.job == Job::kStress ? ", unless --against names a good solution" : ""));
  }
}

void sort_solve_arguments(const std::vector<std::string>& paths, Options& options) {
  if (paths.size() > 2)
    throw std::runtime_error(fmt::format("\"{}\" is one argument too many", paths[2]));
  if (!paths.empty()) options.file = paths.back();
  if (paths.size() < 2) return;
  options.solutions = {paths[0]};
  sort_paths({}, options);
  if (!is_cpp_file(paths[0]))
    throw std::runtime_error(paths[0] + ": of two files, the first must be the C++ solution");
}

void sort_debug_arguments(Options& options) {
  options.solutions = {options.file};
  sort_paths({}, options);
  const bool may_be_pasted = options.pasted_case.find_first_of("[=\"\n ") != std::string::npos;
  if (may_be_pasted && !resolve_address(options.pasted_case, {})) return;
  options.cases = {require_case(options.pasted_case, {})};
  options.pasted_case.clear();
}

}  // namespace wsjudge
