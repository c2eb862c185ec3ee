#include "judge/debugger/definitions.h"

#include <optional>

#include "judge/compile/tokens.h"

namespace wsjudge {
namespace {

constexpr const char* kOperatorSymbol = "operator";
constexpr std::size_t kLongestOperator = 3;  // In tokens, as in <=>.

bool is_control_word(std::string_view word) {
  static const std::set<std::string_view> kWords = {"if",     "for",      "while",    "switch",
                                                    "catch",  "return",   "noexcept", "decltype",
                                                    "sizeof", "requires", "constexpr"};
  return kWords.contains(word);
}

// From the end of the parameters, past `const`, `-> vector<int>` and the like, to the `{` of the
// body or the `:` of the initialisers. Nothing if this is a call or a declaration.
std::optional<std::size_t> end_of_head(const Tokens& tokens, std::size_t at) {
  for (int angles = 0; at < tokens.size(); at = tokens.partner(at) + 1) {
    const std::string_view token = tokens[at];
    const bool is_scope = token == ":" && (tokens[at + 1] == ":" || tokens[at - 1] == ":");
    if (token == "{" || (token == ":" && !is_scope)) return at;
    if (token == "<") ++angles;
    if (token == ">" && tokens[at - 1] != "-") --angles;
    const bool closes = token == ")" || token == "]" || token == "}";
    if (closes || token == ";" || token == "=" || (token == "," && angles <= 0)) break;
    if (tokens.partner(at) < at) break;
  }
  return std::nullopt;
}

// The braces of an initialiser follow a name, and those of the body do not.
std::optional<std::size_t> body_after(const Tokens& tokens, std::size_t head_end) {
  if (tokens[head_end] == "{") return head_end;
  for (std::size_t at = head_end; at < tokens.size(); at = tokens.partner(at) + 1) {
    if (tokens[at] == "{" && (tokens[at - 1] == ")" || tokens[at - 1] == "}")) return at;
    if (tokens[at] == ";" || tokens.partner(at) < at) break;
  }
  return std::nullopt;
}

bool opens_lambda(const Tokens& tokens, std::size_t at) {
  const std::string_view before = tokens[at - 1];
  const bool is_subscript =
      at > 0 && ((tokens.is_name(at - 1) && before != "return") || before == ")" || before == "]");
  return tokens[at] == "[" && !is_subscript && before != "[" && tokens[at + 1] != "[";
}

// As in `dfs = [`, `function<void()> dfs([` and `dfs = y_combinator([`.
std::string lambda_name(const Tokens& tokens, std::size_t at) {
  const bool is_wrapped = at >= 3 && (tokens[at - 1] == "(" || tokens[at - 1] == "{");
  if (is_wrapped && tokens.is_name(at - 2) && tokens[at - 3] == ">" && tokens[at - 4] != "-")
    return std::string(tokens[at - 2]);
  if (is_wrapped) at -= 2;
  const bool is_assigned = at >= 2 && tokens[at - 1] == "=" && tokens.is_name(at - 2);
  return is_assigned ? std::string(tokens[at - 2]) : "lambda";
}

// A head that may begin at some token.
struct HeadStart {
  std::string name, symbol;
  std::size_t rest;  // Its parameters, if it has any.
};

std::optional<HeadStart> head_at(const Tokens& tokens, std::size_t at) {
  if (opens_lambda(tokens, at))
    return HeadStart{lambda_name(tokens, at), kOperatorSymbol, tokens.partner(at) + 1};
  std::string name(tokens[at]);
  if (name == kOperatorSymbol) {
    std::size_t rest = at + 1;
    for (; rest <= at + kLongestOperator && (rest == at + 1 || tokens[rest] != "("); ++rest)
      name += tokens[rest];
    return HeadStart{name, kOperatorSymbol, rest};
  }
  if (!tokens.is_name(at) || tokens[at + 1] != "(" || is_control_word(name)) return std::nullopt;
  if (tokens[at - 1] == "~") name.insert(0, "~");
  return HeadStart{name, name, at + 1};
}

}  // namespace

std::vector<Definition> definitions_in(std::string_view source, std::size_t file) {
  const Tokens tokens(source);
  std::vector<Definition> definitions;
  std::set<std::string_view> classes;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == "class" || tokens[at] == "struct") classes.insert(tokens[at + 1]);
    const std::optional<HeadStart> head = head_at(tokens, at);
    const auto head_end = head ? end_of_head(tokens, head->rest) : std::nullopt;
    const auto body = head_end ? body_after(tokens, *head_end) : std::nullopt;
    if (!body || *body + 1 == tokens.size()) continue;
    const std::size_t last_of_head = *head_end == *body ? *body : *head_end - 1;
    Definition definition = {
        .name = head->name,
        .symbol = head->symbol,
        .is_constructor = classes.contains(head->name),
        .file = file,
        .first_line = tokens.line(at),
        .last_head_line = tokens.line(last_of_head),
        .brace_line = tokens.line(*body),
        .head_stands_alone = tokens.line(last_of_head + 1) > tokens.line(last_of_head)};
    for (std::size_t word = head->rest; word < *head_end; ++word) {
      if (tokens.is_name(word)) definition.head_words.emplace(tokens[word]);
    }
    definitions.push_back(std::move(definition));
  }
  return definitions;
}

}  // namespace wsjudge
