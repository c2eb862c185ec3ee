#include "judge/compile/tokens.h"

#include <algorithm>
#include <string>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

// The length of the comment, literal, name, number or single character that the text begins with.
std::size_t token_length(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return length_through(text, "*/", 2);
  if (text.starts_with("\\\n")) return 2;
  if (text.starts_with("R\"")) {
    const std::string tag(text.substr(2, text.find('(') - 2));
    return length_through(text, ')' + tag + '"', 2);
  }
  std::size_t size = 1;
  if (text[0] == '"' || text[0] == '\'') {
    for (; size < text.size() && text[size] != '\n'; ++size) {
      if (text[size] == text[0]) return size + 1;
      if (text[size] == '\\') ++size;
    }
    return std::min(size, text.size());
  }
  const bool number = is_digit(text[0]);
  const auto goes_on = [&](char c) { return is_in_identifier(c) || (number && c == '\''); };
  while (is_in_identifier(text[0]) && size < text.size() && goes_on(text[size])) ++size;
  return size;
}

bool is_blank_token(std::string_view token) {
  return trimmed(token).empty() || token == "\\\n" || token.starts_with("//") ||
         token.starts_with("/*");
}

}  // namespace

Tokens::Tokens(std::string_view source) {
  std::vector<std::size_t> open = {kNone};
  std::size_t line = 1;
  std::size_t column = 1;
  bool in_directive = false;
  while (!source.empty()) {
    const std::string_view text = source.substr(0, token_length(source));
    source.remove_prefix(text.size());
    if (text == "#" || text == "\n") in_directive = text == "#";
    if (!in_directive && !is_blank_token(text)) {
      const std::size_t index = tokens_.size();
      std::size_t other = index;
      if ((text == ")" || text == "]" || text == "}") && open.size() > 1) {
        other = open.back();
        open.pop_back();
        tokens_[other].partner = index;
      }
      tokens_.push_back({text, line, column, other, open.back()});
      if (text == "(" || text == "[" || text == "{") open.push_back(index);
    }
    line += std::ranges::count(text, '\n');
    const std::size_t last_break = text.rfind('\n');
    column = last_break == std::string_view::npos ? column + text.size() : text.size() - last_break;
  }
}

bool Tokens::is_name(std::size_t i) const {
  return i < size() && is_in_identifier(tokens_[i].text[0]) && !is_digit(tokens_[i].text[0]);
}

std::size_t Tokens::first_on(std::size_t line) const {
  return std::ranges::lower_bound(tokens_, line, {}, &Token::line) - tokens_.begin();
}

}  // namespace wsjudge
