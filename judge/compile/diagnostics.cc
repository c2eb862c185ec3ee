#include "judge/compile/diagnostics.h"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::size_t kErrorsShown = 3;
constexpr std::size_t kLineBytes = 300;

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return contains(text, part); });
}

bool is_message(std::string_view line) {
  return !line.starts_with(' ') &&
         contains_any(line, {"error: ", "warning: ", "note: ", ": In ", ": At ", "In file included",
                             ":   ", " generated.", "compilation terminated"});
}

bool is_error(std::string_view line) {
  return !line.starts_with(' ') && contains_any(line, {"error: ", "undefined reference"}) &&
         !contains_any(line, {"ld returned", "linker command failed", ": warning: ", ": note: "});
}

std::vector<std::string_view> error_lines(std::string_view output) {
  std::vector<std::string_view> lines = lines_of(output);
  std::erase_if(lines, [](std::string_view line) { return !is_error(line); });
  return lines;
}

bool some_error_has(std::string_view output, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(error_lines(output),
                             [&](std::string_view line) { return contains_any(line, parts); });
}

}  // namespace

std::string first_errors(std::string_view output, const std::string& file) {
  const std::vector<std::string_view> lines = lines_of(output);
  const auto in_file = [&](std::size_t i) { return lines[i].starts_with(file + ':'); };
  std::string text;
  const auto add = [&](std::string_view line) { text += clipped(line, kLineBytes) + '\n'; };
  std::size_t errors = 0;
  std::size_t origin = lines.size();  // The line of `file` that led to the library's next error.
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (in_file(i) && contains(lines[i], "required from here")) origin = i;
    if (!is_error(lines[i])) continue;
    if (errors > 0 && contains(lines[i], kCallStubName)) continue;  // Only a consequence.
    ++errors;
    if (errors > kErrorsShown) continue;
    if (!in_file(i) && origin < i) add(lines[origin]);
    // The linker begins with the name of a temporary file.
    add(lines[i].substr(contains(lines[i], "undefined ref") ? lines[i].find("undefined ref") : 0));
    std::size_t next = i + 1;
    for (; next <= i + 2 && next < lines.size() && !is_message(lines[next]); ++next) {
      if (!is_error(lines[next])) add(lines[next]);
    }
    for (; !in_file(i) && next < lines.size() && !is_error(lines[next]); ++next) {
      if (in_file(next) && contains(lines[next], "requested here")) add(lines[next]);
    }
  }
  if (errors == 0) return clipped(trimmed(output), 4 * kLineBytes);
  if (errors > kErrorsShown) add("and " + count_of(errors - kErrorsShown, "more error"));
  return std::string(trimmed(text));
}

std::string explain_errors(std::string_view output, const std::string& file) {
  const std::vector<std::string_view> errors = error_lines(output);
  const std::string_view first = errors.empty() ? "" : errors[0];
  if (contains(first, "redefinition of") && contains_any(first, {" Solution'", "'Solution'"})) {
    return two_classes_sentence(std::string(first.substr(0, first.find(": error"))));
  }
  if (contains_any(first, {"No such file or directory", "file not found"})) {
    return first_errors(output, file) +
           "\nPut that header beside the solution, or name its folder: CXXFLAGS=\"-I FOLDER\". "
           "LeetCode will not have it either.";
  }
  if (contains_any(first, {"of 'std::ranges", "namespace 'std::ranges", "'format' was not",
                           "identifier 'format'"})) {
    return first_errors(output, file) +
           "\nIf the name is right, this standard library is older than LeetCode's, which is g++ "
           "14's.";
  }
  return first_errors(output, file);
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
