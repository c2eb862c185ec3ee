#include "judge/cases/address.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

// The current folder may be a whole home, so the search below it is bounded.
constexpr int kSearchDepth = 4;
constexpr std::size_t kSearchEntries = 20'000;

// Each of these gives an empty path if it finds none.
fs::path with_ending(const std::string& stem) {
  for (const char* ending : {"", ".in", ".txt", ".prob", ".IN", ".TXT"}) {
    std::error_code ignored;
    if (!stem.empty() && fs::exists(stem + ending, ignored)) return stem + ending;
  }
  return {};
}

// A report names a case from the folder that was judged, which the user need not give again.
fs::path find_below_here(const std::string& name) {
  fs::path found;
  std::error_code error;
  fs::recursive_directory_iterator entry(".", fs::directory_options::skip_permission_denied, error);
  for (std::size_t seen = 0; entry != end(entry) && seen < kSearchEntries;
       ++seen, entry.increment(error)) {
    if (is_hidden(*entry) || entry.depth() + 1 == kSearchDepth) entry.disable_recursion_pending();
    const fs::path file = with_ending(entry->path() / name).lexically_normal();
    if (is_hidden(*entry) || !file.has_extension()) continue;
    if (!found.empty())
      throw std::runtime_error(fmt::format("{} could be {} or {}; name the file", name,
                                           std::min(found, file).string(),
                                           std::max(found, file).string()));
    found = file;
  }
  return found;
}

fs::path find_name(const std::string& name, const std::vector<fs::path>& folders) {
  fs::path found = with_ending(name);
  // A name with an ending is a path, and a mistyped path must not find some other file.
  const bool is_path = name.empty() || name[0] == '/' || name[0] == '.' || name.ends_with('/') ||
                       is_among(extension_of(name), ".in .out .txt");
  if (is_path) return found;
  for (const fs::path& folder : folders) {
    if (found.empty()) found = with_ending(folder / name);
  }
  return found.empty() ? find_below_here(name) : found;
}

// Takes `mark` and the number after it off the end of the text.
std::optional<std::size_t> take_last_number(std::string& text, char mark) {
  const std::size_t at = text.find_last_not_of("0123456789");
  if (at == text.npos || text[at] != mark || text.ends_with(mark)) return std::nullopt;
  const std::size_t number = std::strtoull(&text[at + 1], nullptr, 10);
  text.resize(at);
  return number;
}

}  // namespace

std::optional<CaseRoot> resolve_address(const std::string& address,
                                        const std::vector<fs::path>& folders) {
  CaseRoot root = {with_ending(address)};
  if (!root.path.empty()) return root;
  std::string name = address;
  if (const std::optional<std::size_t> number = take_last_number(name, '#')) {
    root.pick = {*number};
  } else if (const std::optional<std::size_t> last = take_last_number(name, ':')) {
    root.pick = {take_last_number(name, ':').value_or(*last),
                 true};  // A refusal gives FILE:LINE:COLUMN.
  }
  root.path = find_name(name, folders);
  if (root.path.empty() || (root.pick && fs::is_directory(root.path))) return std::nullopt;
  return root;
}

std::size_t picked_index(Pick pick, const std::vector<std::size_t>& lines, const fs::path& file) {
  if (pick.is_line) {  // The first case on that line, or else the last that begins before it.
    const auto [first, end] = std::ranges::equal_range(lines, pick.number);
    return first - lines.begin() - (first != end || first == lines.begin() ? 0 : 1);
  }
  if (pick.number != 0 && pick.number <= lines.size()) return pick.number - 1;
  throw std::runtime_error(fmt::format("{} has {}, so there is none at #{}", file.string(),
                                       count_of(lines.size(), "case"), pick.number));
}

}  // namespace wsjudge
