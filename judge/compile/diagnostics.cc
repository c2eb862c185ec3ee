#include "judge/compile/diagnostics.h"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::size_t kErrorsShown = 3;
constexpr std::size_t kLineBytes = 300;

bool is_error(std::string_view line) {
  return !line.starts_with(' ') && contains_any(line, {"error: ", "undefined reference"}) &&
         !contains_any(line, {"ld returned", "linker command failed", ": warning: ", ": note: "});
}

bool some_error_has(std::string_view output, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(error_lines(output),
                             [&](std::string_view line) { return contains_any(line, parts); });
}

}  // namespace

std::vector<std::string_view> error_lines(std::string_view output) {
  std::vector<std::string_view> lines = lines_of(output);
  std::erase_if(lines, [](std::string_view line) { return !is_error(line); });
  return lines;
}

std::string first_errors(std::string_view output) {
  const std::vector<std::string_view> errors = error_lines(output);
  if (errors.empty()) return clipped(trimmed(output), 4 * kLineBytes);
  std::string text;
  for (std::size_t i = 0; i < std::min(errors.size(), kErrorsShown); ++i) {
    // The linker begins with the name of a temporary file.
    const std::size_t start = errors[i].find("undefined reference");
    text +=
        clipped(errors[i].substr(start == std::string_view::npos ? 0 : start), kLineBytes) + '\n';
  }
  if (errors.size() > kErrorsShown)
    text += "and " + count_of(errors.size() - kErrorsShown, "more error");
  return std::string(trimmed(text));
}

std::string two_classes_sentence(const std::string& file) {
  return file + ": there are two Solution classes; keep one, and rename or remove the other.";
}

bool names_clash(std::string_view output) {
  return some_error_has(output, {"is ambiguous", "different kind of", "conflict", "redefinition",
                                 "ambiguating", "cannot be overloaded"});
}

bool names_missing(std::string_view output) {
  return some_error_has(
      output, {"not declared", "not been declared", "undeclared", "not name a type", "unknown type",
               "no template named", "no member named"});
}

}  // namespace wsjudge
