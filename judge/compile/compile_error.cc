#include "judge/compile/compile_error.h"

#include <set>

#include "judge/base/text.h"
#include "judge/compile/tokens.h"

namespace wsjudge {
namespace {

constexpr std::size_t kLinesShown = 3;
constexpr std::size_t kRawOutputBytes = 1200;

// The brace that is most likely never closed: the first whose partner, if it has one, is indented
// less than its own line. There is none if there are enough closing braces.
CodePlace unclosed_brace(const Source& source) {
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
  if (open.empty()) return {};

  const std::size_t brace = outdented.value_or(open.back());
  return {&source, tokens.line(brace), tokens.column(brace)};
}

// What to do about the first error, where the compiler's words do not say.
const char* advice_on(std::string_view first, std::string_view output) {
  if (contains(first, "redefinition of") && contains_any(first, {" Solution'", "'Solution'"}))
    return "\nThere are two Solution classes; keep one, and rename or remove the other.";
  if (contains_any(first, {"No such file or directory", "file not found"})) {
    return "\nPut that header beside the solution, or name its folder: CXXFLAGS=\"-I FOLDER\". "
           "LeetCode will not have it either.";
  }
  if (contains_any(first, {"of 'std::ranges", "namespace 'std::ranges", "'format' was not",
                           "identifier 'format'"})) {
    return "\nIf the name is right, this standard library is older than LeetCode's, which is "
           "g++ 14's.";
  }
  if (contains_any(first, {"before deduction of 'auto'", "cannot appear in its own initializer"})) {
    return "\nA lambda that calls itself cannot be declared auto: "
           "use function<RESULT(PARAMETERS)>.";
  }
  if (contains(first, "deleted") && contains(output, "__hash_enum")) {
    return "\nunordered_set and unordered_map have no hash for a pair, a vector or a struct: "
           "use set or map, or a number as the key.";
  }
  return "";
}

// The first error on each of the user's lines.
std::string own_errors(const std::vector<Diagnostic>& errors) {
  std::set<std::pair<const Source*, std::size_t>> lines;
  std::string text;
  for (const Diagnostic& error : errors) {
    const bool is_new =
        !error.is_in_library && lines.emplace(error.place.source, error.place.line).second;
    if (is_new && lines.size() <= kLinesShown) text += error.text() + '\n';
  }
  if (lines.size() > kLinesShown)
    text += "and " + count_of(lines.size() - kLinesShown, "more error");
  return std::string(trimmed(text));
}

}  // namespace

std::string explain_errors(std::string_view output, const Sources& sources) {
  std::vector<Diagnostic> errors = diagnostics_in(output, sources);
  std::erase_if(errors, [](const Diagnostic& one) { return one.severity != Severity::kError; });
  if (errors.empty()) return clipped(trimmed(output), kRawOutputBytes);

  for (const Source& source : sources) {
    const Diagnostic brace = {Severity::kError,
                              "a } is missing. By the indentation, this { is never closed.",
                              unclosed_brace(source)};
    if (brace.place.source && contains(output, "expected '}'")) return brace.text();
  }

  const Diagnostic& first = errors[0];
  std::string text = own_errors(errors);
  if (text.empty()) text = first.place.source ? first.text() : "error: " + first.message;
  return text + advice_on(first.message, output);
}

}  // namespace wsjudge
