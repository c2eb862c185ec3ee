#include "judge/trace/declarations.h"

namespace wsjudge::trace {
namespace {

constexpr const char* kNoFunctionNames = "decltype noexcept requires alignas __attribute__";
constexpr const char* kSpecifiers =
    "static inline virtual constexpr friend explicit extern override final";
constexpr const char* kNotInVariables =
    "return if else do goto case throw new delete using typedef namespace template friend operator "
    "class struct union enum and or not";

class Scanner : Code {
 public:
  using Code::Code;

  Declarations scan() {
    for (Place at = 0; at < size(); ++at) {
      if (opens_lambda(at)) add_function(lambda_name(at), at, past(at));
      if (names_function(at)) {
        const Place parameters = is(at, "operator") ? find(at + 2, "(") : at + 1;
        add_function(text_of(is(at - 1, "~") ? at - 1 : at, parameters), at, parameters);
      }
      const Place block = enclosing(at);
      if (is(at - 2, "for")) add_variables(at, statement_end(at - 2));
      // A member outlasts its class, as a method may be defined below that.
      if (is_name(at) && starts_statement(at) && !is(block, "("))
        add_variables(at, block == kNone || opens_class(block) ? size() : partner(block));
    }
    return found_;
  }

 private:
  bool opens_lambda(Place at) const {
    const bool follows_operand =
        (is_name(at - 1) && !is(at - 1, "return")) || is(at - 1, ") ] > * [");
    return is(at, "[") && !follows_operand && !is(at + 1, "[");
  }

  // As in `dfs = [`, `function<void()> dfs([` and `dfs = y_combinator([`.
  std::string lambda_name(Place at) const {
    if (is(at - 1, "( {") && !is(at - 3, ">")) at -= 2;
    return is(at - 1, "= ( {") && is_name(at - 2) ? word(at - 2) : "lambda";
  }

  bool names_function(Place at) const {
    const bool is_head = is(at, "operator") || (is_name(at) && is(at + 1, "("));
    return is_head && !is(at, kNoFunctionNames) &&
           (found_.function_round(at) == nullptr || opens_class(enclosing(at)));
  }

  // From the parameters past `const`, `-> int` and a constructor's initialisers. 0 if this is
  // a call or a declaration.
  Place body_after(Place at) const {
    const char* ends = "{ ; = ) ] } ,";
    for (; at < size() && !is(at, ends); at = past(at)) {
      if (is(at, ":") && !is_scope_colon(at)) ends = "; )";
      if (is(at, "{") && is(at - 1, ") }")) break;  // An initialiser's braces follow a name.
    }
    return is(at, "{") ? at : 0;
  }

  // On one line, and without `static` and the like.
  std::string text_of(Place first, Place end) const {
    std::string text;
    for (Place at = first; at < end; ++at) {
      if (!is(at, kSpecifiers))
        text += is_name(at) && is_name(at - 1) && at > first ? ' ' + word(at) : word(at);
    }
    return text;
  }

  std::string result_type(Place name, Place parameters, Place body) const {
    Place first = is(name, "[") ? name : statement_start(name);
    Place end = name;
    while (is_scope_colon(end - 1)) end -= 3;  // As in `Solution::`.
    if (const Place arrow = find(parameters, "- {"); is(arrow, "-")) {
      first = arrow + 2;
      end = body;
    }
    return find(first, "void auto decltype template ~ ( [ {") < end ? "" : text_of(first, end);
  }

  void add_function(const std::string& name, Place head, Place parameters) {
    const Place body = body_after(parameters);
    // A constructor's last initialiser looks like a head.
    if (body == 0 || found_.function_round(body + 1) != found_.function_round(body)) return;
    found_.functions.push_back(
        {name, result_type(head, parameters, body), parameters, body, partner(body)});
    for (Place at = parameters + 1; is(at - 1, "( ,"); at = find(at, ", )") + 1) {
      const Place parameter = declared_name(at);
      if (parameter > at) found_.variables[parameters + 1].push_back({parameter, partner(body)});
    }
  }

  // The name in `*next` or in `const vector<int>& nums`, or the `[` of a structured binding; or
  // else 0.
  Place declared_name(Place at) const {
    while (is_name(at) || is(at, "* &") || is_scope_colon(at)) {
      if (is(at, kNotInVariables)) return 0;
      at = is(at + 1, "<") ? past(at + 1) : at + 1;
    }
    if (is(at, "[") && is(at - 1, "auto &")) return at;
    const bool ends_name = is(at, "= ; , [ { ( )") || (is(at, ":") && is(enclosing(at), "("));
    const bool is_type = is(at - 1, "int long char bool double void") || is_scope_colon(at - 2);
    return ends_name && is_name(at - 1) && !is_type ? at - 1 : 0;
  }

  // If a declaration begins at `first`.
  void add_variables(Place first, Place scope_end) {
    const Place block = enclosing(first);
    for (Place at = first; at == first || is(at - 1, ","); at = find(at, ", ; ) }") + 1) {
      const Place name = declared_name(at);
      if (name <= first) return;
      const bool is_function =
          is(name + 1, "(") && (opens_class(block) || body_after(name + 1) != 0);
      if (is_function) return;
      for (Place part = name; part <= partner(name); ++part) {
        if (is_name(part)) found_.variables[block + 1].push_back({part, scope_end});
      }
    }
  }

  Declarations found_;
};

}  // namespace

const Definition* Declarations::function_round(Place at) const {
  const Definition* innermost = nullptr;
  for (const Definition& function : functions) {
    if (function.body < at && at <= function.end) innermost = &function;
  }
  return innermost;
}

Declarations declarations_in(std::string_view code) { return Scanner(code).scan(); }

}  // namespace wsjudge::trace
