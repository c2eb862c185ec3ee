#include "judge/compile/outline.h"

#include <algorithm>
#include <map>
#include <optional>

#include "judge/base/text.h"
#include "judge/compile/tokens.h"

namespace wsjudge {
namespace {

// Words that can stand last in a parameter, or before a "(", and yet name nothing.
bool is_keyword(std::string_view word) {
  static const std::set<std::string_view> kKeywords = {
      "__attribute__", "alignas",  "auto",  "bool",     "char",         "const",
      "decltype",      "double",   "float", "int",      "long",         "short",
      "signed",        "unsigned", "void",  "noexcept", "static_assert"};
  return kKeywords.contains(word);
}

// Reads one declaration after another. Of a function it reads the head, and skips the body.
class Outliner {
 public:
  explicit Outliner(std::string_view source) : tokens_(source) {}

  Outline read() && {
    for (std::size_t at = 0; at < tokens_.size();) at = read_declaration(at);
    // What is never defined outside a class may be a variable, as `vector<int> memo(100, -1);` is.
    std::erase_if(outline_.functions, [&](const Function& function) {
      return function.owner.empty() && !defined_.contains(function.name);
    });
    return std::move(outline_);
  }

 private:
  struct Scope {
    std::string path;   // Of the namespace.
    std::string owner;  // In a class.
    bool is_public = true;
  };

  // Where a declaration's parts are. Each is an index of a token.
  struct Head {
    std::size_t first = 0;
    std::size_t end = 0;  // A ';', '{' or '}'.
    std::optional<std::size_t> class_key, parameters;
    bool has_value = false;  // A '=' comes before any parameters.
  };

  // The token after the one at `at`, or after the brackets that it opens.
  std::size_t next(std::size_t at) const { return std::max(at, tokens_.partner(at)) + 1; }

  int angle_step(std::size_t at) const {
    if (tokens_[at] == "<" && tokens_[at - 1] != "operator" && tokens_.is_name(at - 1)) return 1;
    return tokens_[at] == ">" ? -1 : 0;
  }

  std::string text(std::size_t first, std::size_t end) const {
    std::string joined;
    for (std::size_t at = first; at < end; ++at) {
      const bool parts_words = !joined.empty() && is_alnum(joined.back()) && tokens_.is_name(at);
      if (parts_words) joined += ' ';
      const auto alias = aliases_.find(tokens_[at]);
      joined += alias == aliases_.end() ? tokens_[at] : alias->second;
    }
    return joined;
  }

  std::set<std::string> names_between(std::size_t first, std::size_t end) const {
    std::set<std::string> names;
    for (std::size_t at = first; at < end; ++at) {
      if (tokens_.is_name(at)) names.emplace(tokens_[at]);
    }
    return names;
  }

  Head find_head(std::size_t first) const {
    Head head = {.first = first};
    int angles = 0;
    bool in_initialisers = false;  // Of a constructor, where "a{1}" does not open the body.
    for (head.end = first; head.end < tokens_.size(); head.end = next(head.end)) {
      const std::size_t at = head.end;
      const std::string_view token = tokens_[at];
      const bool is_value = head.has_value || (in_initialisers && tokens_.is_name(at - 1));
      if (token == ";" || token == "}" || (token == "{" && !is_value)) break;
      if (head.parameters && token == ":" && tokens_[at - 1] == ")") in_initialisers = true;
      angles = std::max(0, angles + angle_step(at));
      if (angles > 0 || head.parameters || head.has_value) continue;
      if (token == "class" || token == "struct") head.class_key = at;
      if (token == "=" && !contains(text(first, at), "operator")) head.has_value = true;
      if (token == "(" && !is_keyword(tokens_[at - 1])) head.parameters = at;
    }
    return head;
  }

  // Returns where the next one begins.
  std::size_t read_declaration(std::size_t at) {
    const std::string_view word = tokens_[at];
    if (word == "public" || word == "private" || word == "protected") {
      scopes_.back().is_public = word == "public";
      return at + 2;
    }
    const Head head = find_head(at);
    const bool has_body = tokens_[head.end] == "{";
    if (tokens_[head.end] == "}" && scopes_.size() > 1) scopes_.pop_back();
    if (head.parameters) {
      add_function(head);
    } else if (has_body && enter_scope(head)) {
      return head.end + 1;
    } else if (word == "using" && tokens_[at + 2] == "=") {
      add_alias(at + 1, at + 3, head.end);
    } else if (word == "typedef" && !has_body) {
      add_alias(head.end - 1, at + 1, head.end - 1);
    }
    return has_body ? next(head.end) : head.end + 1;
  }

  // False if the braces are no namespace and no class.
  bool enter_scope(const Head& head) {
    Scope scope = {.path = scopes_.back().path};
    const std::size_t key = head.first + (tokens_[head.first] == "inline" ? 1 : 0);
    if (tokens_[key] == "namespace") {
      if (key + 1 < head.end) scope.path += text(key + 1, head.end) + "::";
    } else if (head.class_key && tokens_[*head.class_key - 1] != "enum") {
      scope.owner = tokens_[*head.class_key + 1];
      scope.is_public = tokens_[*head.class_key] == "struct";
      const std::size_t close = tokens_.partner(head.end);
      add_type(*head.class_key + 1, head.first, close);
      if (tokens_[key] == "typedef") add_type(close + 1, head.first, close);
    } else if (tokens_[key] != "extern") {
      return false;
    }
    scopes_.push_back(std::move(scope));
    return true;
  }

  // Its definition goes from `first` to `end`.
  void add_type(std::size_t name, std::size_t first, std::size_t end) {
    const Scope& scope = scopes_.back();
    if (!scope.owner.empty() || !tokens_.is_name(name)) return;
    outline_.types.push_back({std::string(tokens_[name]), scope.path, names_between(first, end)});
  }

  void add_alias(std::size_t name, std::size_t first, std::size_t end) {
    constexpr std::size_t kLongestType = 1000;  // Aliases of aliases could double at each step.
    add_type(name, first, end);
    const std::string type = text(first, end);
    if (tokens_.is_name(name) && type.size() <= kLongestType) aliases_[tokens_[name]] = type;
  }

  Parameter read_parameter(std::size_t first, std::size_t end) const {
    std::size_t value = first;
    while (value < end && tokens_[value] != "=") ++value;
    std::size_t sizes = value;  // As in "char board[6][6]".
    while (sizes > first && tokens_[sizes - 1] == "]") {
      sizes = std::min(sizes - 1, tokens_.partner(sizes - 1));
    }
    const std::size_t last = sizes - 1;
    const bool named = sizes > first + 1 && tokens_.is_name(last) && !is_keyword(tokens_[last]) &&
                       tokens_[last - 1] != ":";
    return {text(first, named ? last : sizes) + text(sizes, value),
            std::string(named ? tokens_[last] : ""), value < end};
  }

  std::vector<Parameter> read_parameters(std::size_t open) const {
    const std::size_t close = tokens_.partner(open);
    std::vector<Parameter> parameters;
    std::size_t first = open + 1;
    int angles = 0;
    for (std::size_t at = first; at <= close; at = next(at)) {
      angles = std::max(0, angles + angle_step(at));
      if (at < close && (tokens_[at] != "," || angles > 0)) continue;
      if (at > first && text(first, at) != "void") parameters.push_back(read_parameter(first, at));
      first = at + 1;
    }
    return parameters;
  }

  // Not `list.sort(` or `std::sort(`, which say nothing about the file's own `sort`.
  bool is_own_call(std::size_t at) const {
    if (!tokens_.is_name(at) || tokens_[at + 1] != "(" || tokens_[at - 1] == ".") return false;
    if (tokens_[at - 2] == "-" && tokens_[at - 1] == ">") return tokens_[at - 3] == "this";
    return tokens_[at - 1] != ":" || tokens_[at - 3] != "std";
  }

  // As in `&Solution::walk`, which is taken only to be called.
  bool is_address_of_method(std::size_t at) const {
    return tokens_[at - 4] == "&" && tokens_[at - 2] == ":" && tokens_[at - 1] == ":";
  }

  std::size_t count_arguments(std::size_t open) const {
    const std::size_t close = tokens_.partner(open);
    std::size_t count = close > open + 1 ? 1 : 0;
    for (std::size_t at = open + 1; at < close; at = next(at)) {
      if (tokens_[at] == ",") ++count;
    }
    return count;
  }

  void add_function(const Head& head) {
    std::size_t name = *head.parameters - 1;
    if (*head.parameters == head.first || !tokens_.is_name(name)) return;
    Function function = {.name = std::string(tokens_[name]),
                         .owner = scopes_.back().owner,
                         .scope = scopes_.back().path,
                         .is_public = scopes_.back().is_public,
                         .parameters = read_parameters(*head.parameters),
                         .first_line = tokens_.line(name)};
    constexpr std::size_t kOwnerTokens = 3;  // "Solution", ":" and ":".
    if (name >= head.first + kOwnerTokens && tokens_[name - 1] == ":") {
      name -= kOwnerTokens;
      function.owner = tokens_[name];
    }
    function.result = text(head.first, name);
    const bool has_body = tokens_[head.end] == "{";
    const std::size_t last = has_body ? tokens_.partner(head.end) : head.end - 1;
    function.last_line = tokens_.line(last);
    function.mentions = names_between(head.first, last);
    for (std::size_t at = head.end; at < last; ++at) {
      if (is_own_call(at))
        function.calls.insert({std::string(tokens_[at]), count_arguments(at + 1)});
      if (is_address_of_method(at)) function.calls.insert({std::string(tokens_[at])});
      if (tokens_.is_name(at) && (tokens_[at + 1] == "," || tokens_[at + 1] == ")"))
        function.passes.emplace(tokens_[at]);
    }

    if (has_body) defined_.insert(function.name);

    // A definition takes the place of its declaration, which has the access and the defaults.
    const std::pair key(function.full_name(), function.parameters.size());
    const auto declared = undefined_.find(key);
    if (has_body && declared != undefined_.end()) {
      Function& declaration = outline_.functions[declared->second];
      function.scope = declaration.scope;
      function.is_public = declaration.is_public;
      for (std::size_t i = 0; i < function.parameters.size(); ++i)
        function.parameters[i].has_default |= declaration.parameters[i].has_default;
      declaration = std::move(function);
      undefined_.erase(declared);
      return;
    }
    if (!has_body) undefined_[key] = outline_.functions.size();
    outline_.functions.push_back(std::move(function));
  }

  Tokens tokens_;
  std::map<std::string_view, std::string> aliases_;
  std::vector<Scope> scopes_ = {{.path = "::"}};
  std::map<std::pair<std::string, std::size_t>, std::size_t> undefined_;  // By name and arity.
  std::set<std::string> defined_;
  Outline outline_;
};

}  // namespace

std::size_t Function::required_parameters() const {
  return std::ranges::count(parameters, false, &Parameter::has_default);
}

bool Outline::has_type(std::string_view name) const {
  return std::ranges::count(types, name, &NamedType::name) != 0;
}

Outline outline_of(std::string_view source) { return Outliner(source).read(); }

}  // namespace wsjudge
