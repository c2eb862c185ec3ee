#include "judge/compile/warnings.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "judge/base/text.h"
#include "judge/compile/outline.h"
#include "judge/compile/tokens.h"

namespace wsjudge {
namespace {

constexpr std::size_t kCodeBytes = 160;
constexpr const char* kRefused = "LeetCode's compiler refuses this line: ";

// By the names that g++ and clang++ give them.
const std::set<std::string_view> kBugFlags = {"array-bounds",
                                              "bool-compare",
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
                                              "constant-conversion",
                                              "parentheses",
                                              "return-local-addr",
                                              "return-stack-address",
                                              "self-assign",
                                              "self-assign-field",
                                              "sequence-point",
                                              "shadow",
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

// A read of an uninitialised variable may pass here by chance, and fail elsewhere.
const std::set<std::string_view> kUninitialisedFlags = {
    "conditional-uninitialized", "maybe-uninitialized", "sometimes-uninitialized", "uninitialized"};

// g++ only warns of these, and clang stops.
const std::set<std::string_view> kRefusedFlags = {"narrowing", "pointer-arith", "register"};

// FILE:LINE:COLUMN: KIND: MESSAGE [-WFLAG]
struct Remark {
  std::size_t line = 0;
  std::size_t column = 0;
  std::string_view message;
  std::string_view flag;
};

std::vector<Remark> remarks_on(std::string_view output, const Source& source,
                               std::string_view kind) {
  const std::string start = source.file.string() + ':';
  std::vector<Remark> remarks;
  for (std::string_view line : lines_of(output)) {
    if (!line.starts_with(start) || !contains(line.substr(start.size()), kind)) continue;
    line.remove_prefix(start.size());
    Remark remark;
    const char* const end = line.data() + line.size();
    const char* const colon = std::from_chars(line.data(), end, remark.line).ptr;
    std::from_chars(colon + 1, end, remark.column);
    remark.message = line.substr(line.find(kind) + kind.size());
    constexpr std::string_view kFlagStart = " [-W";
    if (const std::size_t at = remark.message.rfind(kFlagStart); at != std::string_view::npos) {
      remark.flag = remark.message.substr(at + kFlagStart.size());
      remark.flag = remark.flag.substr(0, remark.flag.find_first_of("=]"));
      remark.message = remark.message.substr(0, at);
    }
    remarks.push_back(remark);
  }
  return remarks;
}

std::string at_line(const Source& source, std::size_t line, const std::string& message) {
  const std::vector<std::string_view> code = lines_of(source.text);
  std::string text = fmt::format("{}:{}: {}", source.file.string(), line, message);
  if (line == 0 || line > code.size()) return text;
  return text + "\n    " + clipped(trimmed(code[line - 1]), kCodeBytes);
}

// The name that the remark is about, or kNone. g++ quotes it, and counts a tab as several columns;
// clang counts bytes, and may not quote it.
std::size_t named_token(const Remark& remark, const Tokens& tokens) {
  const bool by_column = remark.message.starts_with("declaration shadows");
  const std::size_t open = remark.message.find('\'') + 1;
  const std::string_view name = remark.message.substr(open, remark.message.find('\'', open) - open);
  const std::size_t end = tokens.first_on(remark.line + 1);
  for (std::size_t at = tokens.first_on(remark.line); at < end; ++at) {
    if (by_column ? tokens.column(at) == remark.column : tokens[at] == name) return at;
  }
  return Tokens::kNone;
}

// As in `this->board = board`, which is a habit and no bug.
bool shadows_by_parameter(const Remark& remark, const Tokens& tokens) {
  std::size_t at = named_token(remark, tokens);
  if (at == Tokens::kNone) at = tokens.first_on(remark.line + 1) - 1;
  if (at >= tokens.size()) return false;
  const std::size_t bracket = tokens[at] == "{" ? tokens.partner(at - 1) : tokens.enclosing(at);
  return tokens[bracket] == "(" && tokens[bracket - 1] != "for";
}

bool is_likely_bug(const Remark& remark, const Tokens& tokens) {
  if (remark.flag == "shadow") return !shadows_by_parameter(remark, tokens);
  if (remark.flag == "parentheses" && contains(remark.message, "within '||'")) return false;
  return kBugFlags.contains(remark.flag);
}

bool has_initialiser(const Remark& array, const Tokens& tokens) {
  std::size_t at = named_token(array, tokens);
  if (at == Tokens::kNone) return false;
  ++at;
  while (tokens[at] == "[") at = tokens.partner(at) + 1;
  return tokens[at] == "=" || tokens[at] == "{";
}

bool says_no_return(const Remark& remark) {
  return remark.flag.starts_with("return-type") && !contains(remark.message, "'main'");
}

// g++ also warns after a switch that covers its whole enum, which clang lets pass.
bool ends_in_switch(const Remark& remark, const Tokens& tokens) {
  if (!contains(remark.message, "control reaches")) return false;
  const std::size_t end = tokens.first_on(remark.line + 1);
  for (std::size_t at = tokens.first_on(remark.line); at < end; ++at) {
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

// Once g++ has inlined the read of an uninitialised variable into other code, its warning stands
// there, and only the note on the declaration is in the user's file.
std::vector<Warning> uninitialised_elsewhere(std::string_view output, const Source& source) {
  std::vector<Warning> warnings;
  bool awaits_note = false;
  for (const std::string_view line : lines_of(output)) {
    if (contains(line, ": warning: "))
      awaits_note =
          line.ends_with("uninitialized]") && remarks_on(line, source, ": warning: ").empty();
    for (const Remark& note : remarks_on(line, source, ": note: ")) {
      if (!awaits_note || !note.message.ends_with("declared here")) continue;
      const std::string name(note.message.substr(0, note.message.find(' ')));
      const std::string text =
          at_line(source, note.line, "warning: " + name + " may be used uninitialized");
      if (std::ranges::count(warnings, text, &Warning::text) == 0) warnings.push_back({text, true});
      awaits_note = false;
    }
  }
  return warnings;
}

bool is_in_lambda(std::size_t line, const Tokens& tokens) {
  for (std::size_t at = 0; at < tokens.size() && tokens.line(at) <= line; ++at) {
    const std::string_view before = tokens[at - 1];
    const bool follows_operand =
        (tokens.is_name(at - 1) && before != "return") || before == "]" || before == ")";
    if (tokens[at] != "[" || follows_operand) continue;
    std::size_t body = tokens.partner(at) + 1;
    if (tokens[body] != "(" && tokens[body] != "{") continue;  // Such as a structured binding.
    while (body < tokens.size() && tokens[body] != "{")
      body = std::max(body, tokens.partner(body)) + 1;
    if (body < tokens.size() && tokens.line(tokens.partner(body)) >= line) return true;
  }
  return false;
}

}  // namespace

std::vector<Warning> likely_bugs(std::string_view output, const Source& source) {
  constexpr std::size_t kMostWarnings = 20;
  const Tokens tokens(source.text);
  std::vector<Warning> warnings = uninitialised_elsewhere(output, source);
  std::set<std::pair<std::size_t, std::string_view>> seen;
  for (const Remark& remark : remarks_on(output, source, ": warning: ")) {
    const auto add = [&](const std::string& message, bool on_pass) {
      if (seen.size() == kMostWarnings || !seen.emplace(remark.line, remark.flag).second) return;
      warnings.push_back({at_line(source, remark.line, "warning: " + message), on_pass});
    };
    const std::string message(remark.message);
    if (remark.flag == "vla" && has_initialiser(remark, tokens)) {
      add(std::string(kRefused) + "an array of variable size may not have an initialiser", true);
    } else if (kRefusedFlags.contains(remark.flag)) {
      add(kRefused + message, true);
    } else if (kUninitialisedFlags.contains(remark.flag)) {
      add(message, true);
    } else if (says_no_return(remark) || is_likely_bug(remark, tokens)) {
      add(message, false);
    }
  }
  return warnings;
}

std::optional<std::string> missing_return(std::string_view output, const Source& source) {
  const Tokens tokens(source.text);
  for (const Remark& remark : remarks_on(output, source, ": warning: ")) {
    if (!says_no_return(remark) || ends_in_switch(remark, tokens)) continue;
    std::string subject = "a function";
    std::size_t line = remark.line;
    const Outline outline = outline_of(source.text);
    for (const Function& function : outline.functions) {
      if (function.first_line > remark.line || function.last_line < remark.line) continue;
      // g++ may name the last statement, and not the closing brace.
      const bool in_lambda = remark.line != function.last_line && is_in_lambda(remark.line, tokens);
      subject = (in_lambda ? "a lambda in " : "") + function.full_name();
      if (!in_lambda) line = function.last_line;
    }
    return at_line(source, line,
                   fmt::format("error: {} can end without returning a value", subject)) +
           "\nLeetCode refuses this too. End it with a return, even if that is never reached.";
  }
  return std::nullopt;
}

}  // namespace wsjudge
