// Preprocessed C++ as tokens, with the steps that find one's way through them. It is no parser.
#pragma once

#include "judge/base/text.h"
#include "judge/compile/tokens.h"

namespace wsjudge::trace {

using Place = std::size_t;  // The index of a token.

class Code : public Tokens {
 public:
  using Tokens::Tokens;

  std::string word(Place at) const { return std::string((*this)[at]); }

  // Whether the token is one of these words, which have a blank between them.
  bool is(Place at, std::string_view words) const { return is_among((*this)[at], words); }

  bool is_scope_colon(Place at) const {
    return is(at, ":") && (is(at - 1, ":") || is(at + 1, ":"));
  }

  // The token after this one, or after the brackets or the template arguments that it opens.
  Place past(Place at) const {
    int depth = 0;
    for (Place inner = at; inner < size() && !is(inner, "; ) ] }"); inner = partner(inner) + 1) {
      if (is(inner, "<") && is_name(inner - 1)) ++depth;
      if (is(inner, ">")) --depth;
      if (depth <= 0) return partner(inner) + 1;
    }
    return at + 1;  // A `<` that nothing closes is a comparison.
  }

  // The first of these words from `at` on, outside brackets; or else the end of the code.
  Place find(Place at, const std::string& words) const {
    while (at < size() && !is(at, words)) at = past(at);
    return at;
  }

  bool starts_statement(Place at) const {
    return at == 0 || is(at - 1, "; { }") ||
           (is(at - 2, "public private protected") && is(at - 1, ":"));
  }

  Place statement_start(Place at) const {
    while (!starts_statement(at)) --at;
    return at;
  }

  // The last token of the statement that begins there.
  Place statement_end(Place at) const {
    if (is(at, "{")) return partner(at);
    if (!is(at, "if for while switch")) return find(at, "; }");
    const Place end = statement_end(past(find(at, "(")));
    return is(at, "if") && is(end + 1, "else") ? statement_end(end + 2) : end;
  }

  // Whether one of these words stands before the token in its statement, outside brackets.
  bool follows(Place at, const std::string& words) const {
    return find(statement_start(at), words + " ; { }") < at;
  }

  bool opens_class(Place at) const {
    return is(at, "{") && follows(at, "class struct") && !follows(at, "( = enum");
  }
};

}  // namespace wsjudge::trace
