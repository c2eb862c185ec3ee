// C++ source as a list of tokens. It is enough for a look at the file's shape, and is no parser:
// macros are not expanded and #if is not evaluated.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace wsjudge {

class Tokens {
 public:
  static constexpr std::size_t kNone = -1;

  // Comments and preprocessor lines are left out. A mark, such as ':', is a token by itself.
  // The source must outlive this.
  explicit Tokens(std::string_view source);

  std::size_t size() const { return tokens_.size(); }

  // Empty outside the list.
  std::string_view operator[](std::size_t i) const { return i < size() ? tokens_[i].text : ""; }

  std::size_t line(std::size_t i) const { return tokens_[i].line; }
  std::size_t column(std::size_t i) const { return tokens_[i].column; }  // In bytes, from 1.
  bool is_name(std::size_t i) const;

  // The other half of a bracket: (, [ or {. Any other token is its own partner.
  std::size_t partner(std::size_t i) const { return tokens_[i].partner; }

  // The opening bracket nearest round the token, or kNone.
  std::size_t enclosing(std::size_t i) const { return tokens_[i].enclosing; }

  // The first token on this line or after it.
  std::size_t first_on(std::size_t line) const;

 private:
  struct Token {
    std::string_view text;
    std::size_t line, column, partner, enclosing;
  };
  std::vector<Token> tokens_;
};

}  // namespace wsjudge
