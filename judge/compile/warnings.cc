#include "judge/compile/warnings.h"

#include <fmt/format.h>

#include <map>
#include <tuple>

#include "judge/base/text.h"
#include "judge/compile/compile_error.h"
#include "judge/compile/outline.h"
#include "judge/compile/tokens.h"

namespace wsjudge {
namespace {

constexpr std::size_t kMostWarnings = 20;
constexpr const char* kRefused = "LeetCode's compiler refuses this line: ";

// By the names that g++ and clang++ give them.
const std::set<std::string_view> kBugFlags = {"array-bounds",
                                              "bool-compare",
                                              "constant-conversion",
                                              "dangling",
                                              "dangling-else",
                                              "dangling-pointer",
                                              "div-by-zero",
                                              "division-by-zero",
                                              "empty-body",
                                              "infinite-recursion",
                                              "init-self",
                                              "logical-not-parentheses",
                                              "memset-elt-size",
                                              "memset-transposed-args",
                                              "misleading-indentation",
                                              "multichar",
                                              "overflow",
                                              "parentheses",
                                              "return-local-addr",
                                              "return-stack-address",
                                              "self-assign",
                                              "self-assign-field",
                                              "sequence-point",
                                              "shift-count-overflow",
                                              "sizeof-array-argument",
                                              "sizeof-pointer-memaccess",
                                              "tautological-compare",
                                              "tautological-constant-out-of-range-compare",
                                              "unsequenced",
                                              "unused-comparison",
                                              "unused-result",
                                              "unused-value",
                                              "use-after-free"};

// g++ only warns of these, and clang stops.
const std::set<std::string_view> kRefusedFlags = {"narrowing", "pointer-arith", "register"};

// The name that the warning is about, or kNone. g++ quotes it, and counts a tab as several columns;
// clang counts bytes, and may not quote it.
std::size_t named_token(const Diagnostic& warning, const Tokens& tokens) {
  const auto [source, line, column] = warning.place;
  const bool by_column = warning.message.starts_with("declaration shadows");
  for (std::size_t at = tokens.first_on(line); at < tokens.first_on(line + 1); ++at) {
    const bool is_quoted = contains(warning.message, fmt::format("'{}'", tokens[at]));
    if (by_column ? tokens.column(at) == column : is_quoted) return at;
  }
  return Tokens::kNone;
}

// As in `this->board = board`, which is a habit and no bug.
bool shadows_by_parameter(const Diagnostic& warning, const Tokens& tokens) {
  std::size_t at = named_token(warning, tokens);
  if (at == Tokens::kNone) at = tokens.first_on(warning.place.line + 1) - 1;
  if (at >= tokens.size()) return false;

  const std::size_t bracket = tokens[at] == "{" ? tokens.partner(at - 1) : tokens.enclosing(at);
  return tokens[bracket] == "(" && tokens[bracket - 1] != "for";
}

bool has_initialiser(const Diagnostic& array, const Tokens& tokens) {
  std::size_t at = named_token(array, tokens);
  if (at == Tokens::kNone) return false;
  ++at;
  while (tokens[at] == "[") at = tokens.partner(at) + 1;
  return tokens[at] == "=" || tokens[at] == "{";
}

// g++ also warns after a switch that covers its whole enum, which clang lets pass.
bool ends_in_switch(const Diagnostic& warning, const Tokens& tokens) {
  if (!contains(warning.message, "control reaches")) return false;

  const std::size_t line = warning.place.line;
  for (std::size_t at = tokens.first_on(line); at < tokens.first_on(line + 1); ++at) {
    if (tokens[at] != "}" || tokens[at - 1] != "}") continue;

    const std::size_t condition_end = tokens.partner(at - 1) - 1;
    if (tokens[condition_end] != ")" || tokens[tokens.partner(condition_end) - 1] != "switch")
      continue;
    for (std::size_t inner = condition_end; inner < at; ++inner) {
      if (tokens[inner] == "case" && tokens.is_name(inner + 1)) return true;
    }
  }
  return false;
}

// The compiler names a lambda's closing brace or a function's. g++ may also name the last
// statement.
std::string missing_return(CodePlace place) {
  std::string subject = "a function";
  for (const Function& function : outline_of(place.source->text).functions) {
    if (function.first_line > place.line || function.last_line < place.line) continue;
    subject =
        function.full_name() + (place.line < function.last_line ? ", or a lambda in it," : "");
  }
  return Diagnostic{Severity::kError, subject + " can end without returning a value", place}
             .text() +
         "\nLeetCode refuses this too. End it with a return, even if that is never reached.";
}

// Nothing if a learner need not see it.
std::optional<Warning> reviewed(Diagnostic warning, const Tokens& tokens) {
  // Such a read may pass here by chance. g++ may have inlined it into the library's code.
  const std::string_view flag = warning.flag;
  if (flag.ends_with("uninitialized")) return Warning{warning.text(), true};
  if (warning.is_in_library) return std::nullopt;

  const bool initialises_vla = flag == "vla" && has_initialiser(warning, tokens);
  if (initialises_vla) warning.message = "an array of variable size may not have an initialiser";
  if (initialises_vla || kRefusedFlags.contains(flag)) {
    warning.message.insert(0, kRefused);
    return Warning{warning.text(), true};
  }

  const bool is_likely_bug =
      flag == "shadow" ? !shadows_by_parameter(warning, tokens)
                       : kBugFlags.contains(flag) && !contains(warning.message, "within '||'");
  if (is_likely_bug) return Warning{warning.text()};
  return std::nullopt;
}

}  // namespace

std::vector<Warning> review_warnings(std::string_view output, const Sources& sources) {
  std::vector<Warning> warnings;
  std::map<const Source*, Tokens> tokens_by_source;
  std::set<std::tuple<const Source*, std::size_t, std::string_view>> shown;
  for (const Diagnostic& one : diagnostics_in(output, sources)) {
    const Source* const source = one.place.source;
    if (source == nullptr) continue;
    const Tokens& tokens = tokens_by_source.try_emplace(source, source->text).first->second;

    const bool lacks_return =
        one.flag.starts_with("return-type") && !contains(one.message, "'main'");
    if (lacks_return && !ends_in_switch(one, tokens))
      throw CompileError(sources[0].file, missing_return(one.place));

    if (warnings.size() == kMostWarnings) continue;
    const std::optional<Warning> warning = reviewed(one, tokens);
    if (warning && shown.emplace(source, one.place.line, one.flag).second)
      warnings.push_back(*warning);
  }
  return warnings;
}

}  // namespace wsjudge
