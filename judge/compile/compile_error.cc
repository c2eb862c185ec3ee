#include "judge/compile/compile_error.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"
#include "judge/compile/tokens.h"

namespace wsjudge {
namespace {

constexpr std::size_t kLinesShown = 3;
constexpr std::size_t kMessageBytes = 160;
constexpr std::size_t kExcerptColumns = 66;
constexpr std::string_view kErrorMark = "error: ";

struct CodePosition {
  const Source* source;
  std::size_t line = 0;
  std::size_t column = 0;  // In bytes, from 1. 0 if it is not known.
};

struct PlacedError {
  CodePosition place;
  std::string message;
};

// Where a line of the compiler's begins with FILE:LINE of the user's.
std::optional<CodePosition> place_of(std::string_view line, const std::vector<Source>& sources) {
  for (const Source& source : sources) {
    const std::string start = source.file.string() + ':';
    if (!line.starts_with(start)) continue;
    CodePosition place = {&source};
    const char* const end = line.data() + line.size();
    const char* const colon = std::from_chars(line.data() + start.size(), end, place.line).ptr;
    if (colon != end) std::from_chars(colon + 1, end, place.column);
    if (place.line != 0) return place;
  }
  return std::nullopt;
}

// Without g++'s list of template arguments.
std::string message_of(std::string_view error) {
  std::string message(error.substr(error.find(kErrorMark) + kErrorMark.size()));
  const std::size_t begin = message.find(" [with ");
  const std::size_t end = message.find("]'", begin);
  if (end != std::string::npos) message.erase(begin, end + 1 - begin);
  return clipped(message, kMessageBytes);
}

// The line of code, or the part of it round the column, and a caret.
std::string excerpt(const CodePosition& place) {
  const std::vector<std::string_view> lines = lines_of(place.source->text);
  if (place.line > lines.size()) return "";
  std::string code(lines[place.line - 1]);
  std::ranges::replace(code, '\t', ' ');
  const std::size_t indent = code.find_first_not_of(' ');
  if (indent == std::string::npos) return "";
  const std::size_t caret = std::clamp(place.column, indent + 1, code.size() + 1) - 1;
  const bool is_far_right = caret - indent >= kExcerptColumns;
  const std::size_t start = is_far_right ? caret - kExcerptColumns / 2 : indent;
  const std::string margin = is_far_right ? "..." : "";
  std::string text = "\n    " + margin + clipped(code.substr(start), kExcerptColumns);
  if (place.column == 0) return text;
  return text + "\n    " + std::string(margin.size() + caret - start, ' ') + '^';
}

std::string error_text(const PlacedError& error) {
  const CodePosition& place = error.place;
  const std::string column = place.column == 0 ? "" : fmt::format(":{}", place.column);
  return fmt::format("{}:{}{}: error: {}{}", place.source->file.string(), place.line, column,
                     error.message, excerpt(place));
}

// g++ blames a class's first line for a member that cannot be constructed, but names its type.
CodePosition member_at_fault(const PlacedError& error) {
  constexpr std::string_view kDeleted = "use of deleted function 'std::";
  const Tokens tokens(error.place.source->text);
  const std::size_t first = tokens.first_on(error.place.line);
  const bool begins_class = tokens[first] == "class" || tokens[first] == "struct";
  if (!begins_class || !error.message.starts_with(kDeleted)) return error.place;
  const std::string type =
      error.message.substr(kDeleted.size(), error.message.find('<') - kDeleted.size());
  std::size_t body = first;
  while (body < tokens.size() && tokens[body] != "{") ++body;
  for (std::size_t at = body; at < tokens.size(); ++at) {
    if (tokens[at] == type && tokens.enclosing(at) == body)
      return {error.place.source, tokens.line(at), tokens.column(at)};
  }
  return error.place;
}

// The first on each line.
std::vector<PlacedError> users_errors(std::string_view output, const std::vector<Source>& sources) {
  std::vector<PlacedError> errors;
  for (const std::string_view line : error_lines(output)) {
    const std::optional<CodePosition> place = place_of(line, sources);
    if (!place || !contains(line, kErrorMark)) continue;
    PlacedError error = {*place, message_of(line)};
    error.place = member_at_fault(error);
    const auto is_on_its_line = [&](const PlacedError& other) {
      return other.place.source == error.place.source && other.place.line == error.place.line;
    };
    if (std::ranges::none_of(errors, is_on_its_line)) errors.push_back(error);
  }
  return errors;
}

// The user's line that led to the first error: g++ names it before the error, and clang after.
std::optional<CodePosition> origin_of(std::string_view error, std::string_view output,
                                      const std::vector<Source>& sources) {
  const std::size_t at = error.data() - output.data();
  std::optional<CodePosition> origin;
  for (const std::string_view line : lines_of(output.substr(0, at))) {
    if (contains(line, ": warning: ")) origin.reset();  // What came before belongs to that.
    if (!origin && contains(line, "required from")) origin = place_of(line, sources);
  }
  for (const std::string_view line : lines_of(output.substr(at))) {
    if (!origin && contains(line, ": note: ")) origin = place_of(line, sources);
  }
  return origin;
}

// The brace that is most likely never closed: the first whose partner, if it has one, is indented
// less than its own line. Nothing if there are enough closing braces.
std::optional<CodePosition> unclosed_brace(const Source& source) {
  const Tokens tokens(source.text);
  const auto indent_at = [&](std::size_t at) {
    return tokens.column(tokens.first_on(tokens.line(at)));
  };
  std::vector<std::size_t> open;
  std::optional<std::size_t> outdented;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == "{") open.push_back(at);
    if (tokens[at] != "}" || open.empty()) continue;
    // A condition or a list of parameters may have begun on an earlier line.
    const std::size_t brace = open.back();
    const std::size_t head = tokens[brace - 1] == ")" ? tokens.partner(brace - 1) : brace;
    if (!outdented && indent_at(at) < indent_at(head)) outdented = brace;
    open.pop_back();
  }
  if (open.empty()) return std::nullopt;
  const std::size_t brace = outdented.value_or(open.back());
  return CodePosition{&source, tokens.line(brace), tokens.column(brace)};
}

// What to do about the first error, where the compiler's words do not say.
std::string advice_on(std::string_view first, std::string_view output) {
  if (contains_any(first, {"No such file or directory", "file not found"})) {
    return "\nPut that header beside the solution, or name its folder: CXXFLAGS=\"-I FOLDER\". "
           "LeetCode will not have it either.";
  }
  if (contains_any(first, {"of 'std::ranges", "namespace 'std::ranges", "'format' was not",
                           "identifier 'format'"})) {
    return "\nIf the name is right, this standard library is older than LeetCode's, which is g++ "
           "14's.";
  }
  if (contains_any(first, {"before deduction of 'auto'", "cannot appear in its own initializer"}))
    return "\nA lambda that calls itself cannot be declared auto: use "
           "function<RESULT(PARAMETERS)>.";
  if (contains(first, "deleted") && contains(output, "__hash_enum")) {
    return "\nunordered_set and unordered_map have no hash for a pair, a vector or a struct: use "
           "set "
           "or map, or a number as the key.";
  }
  return "";
}

std::string listed_errors(std::string_view output, const std::vector<Source>& sources) {
  const std::vector<PlacedError> errors = users_errors(output, sources);
  if (!errors.empty()) {
    std::string text = error_text(errors[0]);
    for (std::size_t i = 1; i < std::min(errors.size(), kLinesShown); ++i)
      text += '\n' + error_text(errors[i]);
    if (errors.size() <= kLinesShown) return text;
    return text + "\nand " + count_of(errors.size() - kLinesShown, "more error");
  }

  const std::string_view first = error_lines(output)[0];
  const std::string file = sources[0].file;
  if (first.starts_with(kCallStubName))
    return fmt::format("{}: error in {}: {}", file, kCallStubName, message_of(first));
  if (const std::optional<CodePosition> origin = origin_of(first, output, sources))
    return error_text({*origin, message_of(first)});
  return fmt::format("{}: error: {}", file, message_of(first));
}

}  // namespace

std::string explain_errors(std::string_view output, const std::vector<Source>& sources) {
  const std::vector<std::string_view> errors = error_lines(output);
  const std::string_view first = errors.empty() ? "" : errors[0];
  const bool has_a_place = contains_any(first, {": error: ", ": fatal error: "});
  if (!has_a_place) return first_errors(output);

  if (contains(first, "redefinition of") && contains_any(first, {" Solution'", "'Solution'"})) {
    const std::optional<CodePosition> place = place_of(first, sources);
    return two_classes_sentence(place ? std::string(first.substr(0, first.find(": error")))
                                      : sources[0].file.string());
  }
  for (const Source& source : sources) {
    const std::optional<CodePosition> brace = unclosed_brace(source);
    if (brace && contains(output, "expected '}'"))
      return error_text({*brace, "a } is missing. By the indentation, this { is never closed."});
  }
  return listed_errors(output, sources) + advice_on(first, output);
}

}  // namespace wsjudge
