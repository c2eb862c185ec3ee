#include "judge/compile/diagnostics.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::size_t kMessageBytes = 160;
constexpr std::size_t kExcerptColumns = 66;
constexpr std::array<std::string_view, 3> kSeverityMarks = {"error: ", "warning: ", "note: "};
constexpr std::string_view kLinkerMark = "undefined reference";
constexpr std::string_view kFlagStart = " [-W";

// `numbers` begins with LINE or LINE:COLUMN.
CodePlace place_at(const Source& source, std::string_view numbers) {
  CodePlace place = {&source};
  const char* const colon = std::from_chars(numbers.begin(), numbers.end(), place.line).ptr;
  if (colon != numbers.end()) std::from_chars(colon + 1, numbers.end(), place.column);
  return place.line == 0 ? CodePlace() : place;
}

std::optional<Diagnostic> diagnostic_on(std::string_view line, const Sources& sources) {
  const auto mark = std::ranges::min_element(kSeverityMarks, {},
                                             [&](std::string_view one) { return line.find(one); });
  const std::size_t at = std::min(line.find(*mark), line.find(kLinkerMark));
  const bool is_summary = contains_any(line, {"ld returned", "linker command failed"});
  if (at == line.npos || is_summary) return std::nullopt;

  Diagnostic found = {static_cast<Severity>(mark - kSeverityMarks.begin())};
  found.place = place_in(line.substr(0, at), sources);
  found.is_in_library = found.place.source == nullptr;
  line.remove_prefix(at);
  if (line.starts_with(*mark)) line.remove_prefix(mark->size());

  if (const std::size_t flag = line.rfind(kFlagStart); flag != line.npos) {
    found.flag = line.substr(flag + kFlagStart.size());
    found.flag = found.flag.substr(0, found.flag.find_first_of("=]"));
    line = line.substr(0, flag);
  }
  found.message = line;

  // g++ lists a template's arguments.
  const std::size_t list = line.find(" [with ");
  const std::size_t list_end = line.find("]'", list);
  if (list_end != line.npos) found.message.erase(list, list_end + 1 - list);
  return found;
}

}  // namespace

std::string CodePlace::name() const {
  return fmt::format("{}:{}{}", source->file.string(), line,
                     column == 0 ? "" : fmt::format(":{}", column));
}

std::string CodePlace::excerpt() const {
  const std::vector<std::string_view> lines = lines_of(source->text);
  const std::string_view code = line <= lines.size() ? lines[line - 1] : "";
  const std::size_t indent = code.find_first_not_of(" \t");
  if (indent == code.npos) return "";

  const std::size_t caret = std::clamp(column, indent + 1, code.size() + 1) - 1;
  const bool is_far_right = caret - indent >= kExcerptColumns;
  const std::size_t start = is_far_right ? caret - kExcerptColumns / 2 : indent;
  const std::string margin = is_far_right ? "\n    ..." : "\n    ";
  std::string text = margin + clipped(code.substr(start), kExcerptColumns);
  if (column != 0) text += fmt::format("\n{:>{}}", '^', margin.size() + caret - start);
  return text;
}

CodePlace place_in(std::string_view line, const Sources& sources) {
  for (const Source& source : sources) {
    const std::string path = source.file.string() + ':';
    if (line.starts_with(path)) return place_at(source, line.substr(path.size()));
  }
  for (const Source& source : sources) {
    const std::string name = source.file.filename().string() + ':';
    const std::size_t at = line.rfind(name);
    const bool is_named = at != line.npos && (at == 0 || contains("/ ", line.substr(at - 1, 1)));
    if (is_named) return place_at(source, line.substr(at + name.size()));
  }
  return {};
}

std::string Diagnostic::text() const {
  return fmt::format("{}: {}{}{}", place.name(), kSeverityMarks.at(static_cast<int>(severity)),
                     clipped(message, kMessageBytes), place.excerpt());
}

// g++ names the user's line that led into the library before a diagnostic, and clang in a note.
std::vector<Diagnostic> diagnostics_in(std::string_view output, const Sources& sources) {
  std::vector<Diagnostic> all;
  CodePlace origin;
  for (const std::string_view line : lines_of(output)) {
    if (line.starts_with(' ')) continue;  // It shows code.

    std::optional<Diagnostic> found = diagnostic_on(line, sources);
    if (!found) {
      if (!origin.source && contains(line, "required from")) origin = place_in(line, sources);
    } else if (found->severity != Severity::kNote) {
      if (found->is_in_library) found->place = origin;
      all.push_back(std::move(*found));
      origin = {};
    } else if (!all.empty() && !all.back().place.source) {
      all.back().place = found->place;
    }
  }
  return all;
}

}  // namespace wsjudge
