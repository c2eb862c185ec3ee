#include "judge/cli/typos.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace wsjudge {
namespace {

// Levenshtein's: the fewest letters to add, drop or change.
std::size_t edit_distance(const std::string& a, const std::string& b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t changed = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({changed, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string closest(const std::string& typed, const std::vector<std::string>& choices) {
  std::string best;
  std::size_t fewest = std::min<std::size_t>(3, typed.size());
  for (const std::string& choice : choices) {
    const bool begun = typed.size() > 3 && choice.starts_with(typed);
    const std::size_t slips = begun ? 1 : edit_distance(typed, choice);
    if (slips >= fewest) continue;
    fewest = slips;
    best = choice;
  }
  return best;
}

void require_path(const fs::path& path, const std::vector<std::string>& commands) {
  std::error_code error;
  if (fs::exists(path, error)) return;
  std::string text = fmt::format("{}: {}", path.empty() ? "\"\"" : path.string(),
                                 error ? error.message() : "no such file or folder");
  const fs::path named = path.has_filename() ? path : path.parent_path();
  std::vector<std::string> names;
  for (const fs::path& file : fs::directory_iterator(named.parent_path() / ".", error)) {
    if (file.filename() != named.filename()) names.push_back(file.filename());
  }
  std::ranges::sort(names);
  if (const std::string command = closest(path, commands); !command.empty()) {
    text += command == path ? fmt::format("; a command comes first: wsjudge {} ...", command)
                            : fmt::format("; did you mean the command \"{}\"?", command);
  } else if (const std::string name = closest(named.filename(), names); !name.empty()) {
    text += fmt::format("; did you mean {}?", (named.parent_path() / name).string());
  } else if (!commands.empty() && !path.has_parent_path() && !path.has_extension()) {
    text += ", and no such command; see wsjudge --help";
  }
  throw std::runtime_error(text);
}

}  // namespace wsjudge
