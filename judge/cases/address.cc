#include "judge/cases/address.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

// The current folder may be a whole home, so the search below it is bounded.
constexpr int kSearchDepth = 4;
constexpr std::size_t kSearchEntries = 20'000;

std::optional<fs::path> with_ending(const fs::path& stem) {
  for (const char* ending : {"", ".in", ".txt", ".prob", ".IN", ".TXT"}) {
    std::error_code ignored;
    if (fs::exists(stem.string() + ending, ignored)) return stem.string() + ending;
  }
  return std::nullopt;
}

// A report names a case from the folder that was judged, which the user need not give again.
std::optional<fs::path> find_below_here(const fs::path& name) {
  std::vector<fs::path> found;
  std::error_code error;
  fs::recursive_directory_iterator entry(".", fs::directory_options::skip_permission_denied, error);
  for (std::size_t seen = 0; entry != end(entry) && seen < kSearchEntries; ++seen) {
    const bool hidden = entry->path().filename().string().starts_with('.');
    if (hidden || entry.depth() + 1 == kSearchDepth) entry.disable_recursion_pending();
    if (!hidden && entry->is_directory(error)) {
      const std::optional<fs::path> file = with_ending(entry->path() / name);
      if (file && file->has_extension()) found.push_back(file->lexically_normal());
    }
    entry.increment(error);
  }
  if (found.empty()) return std::nullopt;
  if (found.size() == 1) return found[0];
  std::ranges::sort(found);
  throw std::runtime_error(fmt::format("{} could be {} or {}; name the file", name.string(),
                                       found[0].string(), found[1].string()));
}

std::optional<fs::path> find_name(const fs::path& name, const std::vector<fs::path>& folders) {
  if (name.empty()) return std::nullopt;
  if (std::optional<fs::path> here = with_ending(name)) return here;
  // A name with an ending is a path, and a mistyped path must not find some other file.
  const std::string ending = lower_case(name.extension().string());
  const bool is_path = name.is_absolute() || name.string().starts_with('.') ||
                       !name.has_filename() || ending == ".in" || ending == ".out" ||
                       ending == ".txt";
  if (is_path) return std::nullopt;
  for (const fs::path& folder : folders) {
    if (std::optional<fs::path> there = with_ending(folder / name)) return there;
  }
  return find_below_here(name);
}

// Takes `mark` and the number after it off the end of the text.
std::optional<std::size_t> take_last_number(std::string& text, char mark) {
  const std::size_t at = text.rfind(mark);
  if (at == std::string::npos) return std::nullopt;
  std::size_t number = 0;
  const auto [end, error] =
      std::from_chars(text.data() + at + 1, text.data() + text.size(), number);
  if (error != std::errc() || *end != '\0') return std::nullopt;
  text.resize(at);
  return number;
}

}  // namespace

std::optional<CaseRoot> resolve_address(const std::string& address,
                                        const std::vector<fs::path>& folders) {
  if (const std::optional<fs::path> whole = with_ending(address); whole && !address.empty()) {
    return CaseRoot{*whole};
  }
  std::string name = address;
  std::optional<Pick> pick;
  if (const std::optional<std::size_t> number = take_last_number(name, '#')) {
    pick = {Pick::By::kNumber, *number};
  } else if (const std::optional<std::size_t> last = take_last_number(name, ':')) {
    // A refusal gives FILE:LINE:COLUMN.
    pick = {Pick::By::kLine, take_last_number(name, ':').value_or(*last)};
  }
  const std::optional<fs::path> file = find_name(name, folders);
  if (!file || (pick && fs::is_directory(*file))) return std::nullopt;
  return CaseRoot{.path = *file, .pick = pick};
}

std::size_t picked_index(Pick pick, const std::vector<std::size_t>& lines, const fs::path& file) {
  constexpr std::size_t kAny = -1;
  const std::size_t most = pick.by == Pick::By::kNumber ? lines.size() : kAny;
  if (pick.value == 0 || pick.value > most) {
    throw std::runtime_error(fmt::format("{} has {}, so there is none at {}{}", file.string(),
                                         count_of(lines.size(), "case"),
                                         pick.by == Pick::By::kNumber ? "#" : "line ", pick.value));
  }
  if (pick.by == Pick::By::kNumber) return pick.value - 1;
  // The first case on that line, or else the last that begins before it.
  const auto next = std::ranges::lower_bound(lines, pick.value);
  const bool is_meant = next == lines.begin() || (next != lines.end() && *next == pick.value);
  return next - lines.begin() - (is_meant ? 0 : 1);
}

}  // namespace wsjudge
