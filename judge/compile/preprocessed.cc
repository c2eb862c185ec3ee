#include "judge/compile/preprocessed.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

// As in: # 1 "walk.h" 1 3
struct LineMarker {
  std::string file;
  bool enters = false;
  bool returns = false;
  bool is_system = false;
};

// clang writes a byte that is not printable ASCII as an octal escape.
std::string unescaped_name(std::string_view quoted) {
  constexpr int kOctalDigits = 3;
  std::string name;
  while (!quoted.empty()) {
    const bool is_escape = quoted.size() > 1 && quoted[0] == '\\';
    if (is_escape) quoted.remove_prefix(1);
    if (is_escape && is_digit(quoted[0])) {
      const std::string_view digits = quoted.substr(0, kOctalDigits);
      unsigned byte = 0;
      std::from_chars(digits.data(), digits.data() + digits.size(), byte, 8);
      name += static_cast<char>(byte);
      quoted.remove_prefix(digits.size());
    } else {
      name += quoted[0];
      quoted.remove_prefix(1);
    }
  }
  return name;
}

std::optional<LineMarker> line_marker(std::string_view line) {
  const std::size_t open = line.find('"');
  const std::size_t close = line.rfind('"');
  if (!line.starts_with("# ") || open == close || !is_digit(line[2])) return std::nullopt;
  const std::string_view flags = line.substr(close);
  return LineMarker{unescaped_name(line.substr(open + 1, close - open - 1)), contains(flags, "1"),
                    contains(flags, "2"), contains(flags, "3")};
}

// The library's headers are included again, and the user's own are in the listing.
std::string listed(std::string_view line) {
  if (line_marker(line)) return "#line" + std::string(line.substr(1, line.rfind('"')));
  return line.starts_with("#include \"") ? "" : std::string(line);
}

struct Inclusion {
  LineMarker marker;
  bool names_solution = false;

  bool is_users() const { return !marker.is_system || names_solution; }
};

}  // namespace

UsersCode users_code(std::string_view preprocessed) {
  std::vector<Inclusion> inclusions = {{}};  // The first is the main file.
  std::vector<std::size_t> open = {0};
  std::vector<std::pair<std::size_t, std::string_view>> lines;  // Each with its inclusion.
  for (const std::string_view line : lines_of(preprocessed)) {
    std::optional<LineMarker> marker = line_marker(line);
    if (!marker) {
      if (contains(line, "Solution")) inclusions[open.back()].names_solution = true;
    } else if (marker->enters) {
      open.push_back(inclusions.size());
      inclusions.push_back({std::move(*marker)});
    } else if (marker->returns && open.size() > 1) {
      open.pop_back();
    }
    lines.emplace_back(open.back(), line);
  }

  UsersCode code;
  for (const auto& [inclusion, line] : lines) {
    if (!inclusions[inclusion].is_users()) continue;
    code.listing += listed(line) + '\n';
    if (!line.empty() && !line_marker(line)) code.text.append(line) += '\n';
  }
  for (const Inclusion& inclusion : inclusions) {
    const fs::path file = inclusion.marker.file;
    const bool is_new = std::ranges::count(code.headers, file) == 0;
    std::error_code ignored;
    if (inclusion.is_users() && is_new && fs::is_regular_file(file, ignored))
      code.headers.push_back(file);
  }
  return code;
}

}  // namespace wsjudge
