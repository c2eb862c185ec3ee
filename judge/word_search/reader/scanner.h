// A position in a case file. It is cheap to copy, which is how the grammar looks ahead.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "judge/base/text.h"
#include "judge/word_search/reader/document.h"

namespace wsjudge {

class Scanner {
 public:
  static constexpr char kForeign = '\x80';

  explicit Scanner(const Document& document) : Scanner(document, document.text()) {}
  // Over a part of the document's text.
  Scanner(const Document& document, std::string_view part) : document_(&document), rest_(part) {}

  // The next character in its plain form: any blank is ' ', curly quotes and full-width punctuation
  // are ASCII, the rest of Unicode is kForeign, and the end is '\n'.
  char peek() const { return !done() && is_plain(rest_[0]) ? rest_[0] : peek_unusual(); }
  bool at(std::string_view any_of) const {
    const char next = peek();
    return std::ranges::any_of(any_of, [next](char c) { return c == next; });
  }
  bool at_quote() const { return at("\"'"); }
  bool done() const { return rest_.empty(); }
  bool at_line_start() const { return line_start_; }  // Blanks aside.
  std::string_view rest() const { return rest_; }
  std::string_view before() const { return {document_->text().data(), rest_.data()}; }
  std::string_view since(const Scanner& start) const { return {start.rest_.data(), rest_.data()}; }

  void advance();
  bool take(char c);
  bool take(std::string_view text);  // In either letter case.
  void skip(std::string_view any_of);
  std::string_view take_alnum();
  void skip_to_line_end();

  // A comment starts with #, // or /*. So do lines that only decorate: rules, code fences and """.
  bool take_comment();
  // Blanks, line ends and comments.
  void skip_gap();
  // Whether only blanks or a comment are left on this line.
  bool at_line_end() const;

  // The ASCII text in quotes here, with backslash escapes undone.
  std::string take_quoted();

  // A scanner that ends where this line does.
  Scanner this_line() const;
  // At the first character of the next line that is not a blank.
  Scanner next_line() const;
  // Past blanks, line ends and comments.
  Scanner next_content() const;
  // 0 on the same line as `earlier`, 1 on the line below it, and 2 further down.
  int lines_below(const Scanner& earlier) const;

  Place place() const { return document_->place(rest_.data()); }
  std::string excerpt() const;    // The start of the text here, in quotes, for a message.
  std::string not_ascii() const;  // The cause to give for the character here.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  static bool is_plain(char c) { return c >= ' ' && c <= '~'; }
  char peek_unusual() const;
  char take_escape();

  const Document* document_;
  std::string_view rest_;
  bool line_start_ = true;
};

// A refusal that is held back until it is known to apply.
struct Fault {
  Scanner where;
  std::string cause;
  [[noreturn]] void raise() const { where.fail(cause); }
};

}  // namespace wsjudge
