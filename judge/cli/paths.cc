#include "judge/cli/paths.h"

#include <fmt/format.h>
#include <unistd.h>
#include <algorithm>

#include "judge/base/signals.h"
#include "judge/base/system.h"
#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/cli/typos.h"

namespace wsjudge {
namespace {

constexpr const char* kStandardInput = "<stdin>";

fs::path kits_testcases() { return short_path(kit_folder() / "testcases"); }

[[noreturn]] void refuse_language(const fs::path& file) {
  throw std::runtime_error(
      fmt::format("{}: this is {}, and only C++ is judged", file.string(), other_language(file)));
}

bool is_code(const fs::path& path) {
  std::error_code ignored;
  return (is_cpp_file(path) || !other_language(path).empty()) && !fs::is_directory(path, ignored);
}

bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

// The files of code in and below the folders, but for hidden ones.
std::set<fs::path> code_files(const std::vector<CaseRoot>& roots) {
  std::set<fs::path> files;
  for (const CaseRoot& root : roots) {
    std::error_code error;
    fs::recursive_directory_iterator entry(root.path, fs::directory_options::skip_permission_denied,
                                           error);
    for (; entry != end(entry); entry.increment(error)) {
      check_interrupt();
      const fs::path& file = entry->path();
      if (is_hidden(file)) {
        entry.disable_recursion_pending();
      } else if (is_code(file) && entry->is_regular_file(error)) {
        files.insert(file.lexically_normal());
      }
    }
  }
  return files;
}

// One file, or none.
std::vector<fs::path> attempt_in(const std::vector<CaseRoot>& roots,
                                 const std::vector<fs::path>& others) {
  std::vector<fs::path> attempts;
  std::optional<fs::path> foreign;
  for (const fs::path& file : code_files(roots)) {
    if (std::ranges::any_of(others, std::bind_front(is_same_file, file))) continue;
    if (is_cpp_file(file)) {
      attempts.push_back(file);
    } else if (contains_any(read_file(file), {"Solution", "exist("})) {
      foreign = file;  // And not a script that writes cases.
    }
  }

  // A header is part of the source beside it.
  if (!std::ranges::all_of(attempts, is_header_file)) std::erase_if(attempts, is_header_file);
  if (attempts.empty() && foreign) refuse_language(*foreign);
  if (attempts.size() <= 1) return attempts;

  constexpr std::size_t kListBytes = 400;
  std::string list;
  for (const fs::path& attempt : attempts) list += "\n  " + attempt.string();
  throw std::runtime_error(
      "there are several attempts; which is meant? Name one, or several for a table:" +
      clipped(list, kListBytes));
}

// An attempt that someone has put beside it must not seem to have been judged.
fs::path kits_solution() {
  const std::set<fs::path> own = {"backtracking.hpp", "pruned.hpp", "bitboard.hpp",
                                  "word_search.hpp"};
  const fs::path folder = short_path(kit_folder() / "solution");
  for (const fs::path& file : fs::directory_iterator(folder)) {
    const std::string name = file.filename();
    const bool is_kits = own.contains(name) || name.ends_with("_test.cc") || is_hidden(file);
    if (is_cpp_file(file) && !is_kits)
      print_note(file.string() + " was not judged; name it to judge it.");
  }
  return folder / "word_search.hpp";
}

std::string read_standard_input() {
  if (isatty(STDIN_FILENO) == 0) return read_all(STDIN_FILENO, kStandardInput);

  print_note("Waiting for a case: paste it, then press Enter and Ctrl-D.");
  std::string text = read_all(STDIN_FILENO, kStandardInput);
  const std::vector<std::string_view> lines = lines_of(text);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].size() < terminal_line_bytes()) continue;
    throw ReadError(kStandardInput, {i + 1, terminal_line_bytes()},
                    "the terminal cuts a line here; save the case in a file and name that");
  }
  return text;
}

}  // namespace

Paths resolve_paths(const Arguments& words, const fs::path& by_flag,
                    const std::vector<fs::path>& others) {
  Paths paths;
  if (!by_flag.empty()) {
    require_cpp(by_flag);
    paths.solutions = {by_flag};
  }
  for (const std::string& word : words) {
    if (is_code(word)) {
      require_path(word, kCommands);
      if (!is_cpp_file(word)) refuse_language(word);
      paths.solutions.emplace_back(word);
    } else {
      paths.roots.push_back(require_case(word, kCommands));
    }
  }

  paths.names_cases = !paths.roots.empty();
  if (paths.solutions.empty()) {
    paths.solutions = attempt_in(paths.roots, others);
    if (!paths.solutions.empty()) paths.names_cases = paths.roots.size() > 1;
  }
  if (paths.solutions.empty()) paths.solutions = {kits_solution()};

  for (CaseRoot& root : paths.roots) {
    root.with_readme = std::ranges::any_of(paths.solutions, [&](const fs::path& solution) {
      return is_same_file(root.path, solution.parent_path() / ".");
    });
  }
  return paths;
}

fs::path own_testcases() {
  const bool is_below_kit = *fs::current_path().lexically_relative(kit_folder()).begin() != "..";
  const bool is_in_checkout = is_below_kit && fs::exists(kit_folder() / "CMakeLists.txt");
  return is_in_checkout ? kits_testcases() : "testcases";
}

std::vector<CaseRoot> default_roots(bool with_followup) {
  std::vector<CaseRoot> roots;
  for (const fs::path& folder : {kits_testcases(), own_testcases()}) {
    if (fs::is_directory(folder)) roots.push_back({folder, with_followup});
  }
  return roots;
}

CaseRoot require_case(const std::string& address, const Arguments& commands) {
  const bool is_command = std::ranges::count(commands, address) != 0;
  const std::optional<CaseRoot> root =
      is_command ? std::nullopt : resolve_address(address, {own_testcases(), kits_testcases()});
  if (!root) require_path(address, commands);
  return root.value_or(CaseRoot{address});
}

CaseSource pasted_source(const std::string& address) {
  if (address == "-") return {.input = kStandardInput, .text = read_standard_input()};

  const CaseRoot root = require_case(address);
  CaseSource source = {.input = root.path, .text = read_file(root.path)};
  if (root.pick) source.picks = {*root.pick};
  return source;
}

void require_cpp(const fs::path& file) {
  require_path(file, {});
  if (!other_language(file).empty() && file.extension() != ".c") refuse_language(file);
}

}  // namespace wsjudge
