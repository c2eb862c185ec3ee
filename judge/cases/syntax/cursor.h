// A position in a document. It is cheap to copy, which is how the reader looks ahead.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

#include "judge/base/text.h"
#include "judge/cases/syntax/document.h"

namespace wsjudge {

// The reader looks no further than this along a line, so that its cost stays linear.
inline constexpr std::size_t kLookaheadBytes = 240;

class Cursor {
 public:
  static constexpr char kForeign = '\x80';

  explicit Cursor(const Document& document) : Cursor(document, document.text()) {}
  Cursor(const Document& document, std::string_view part) : document_(&document), rest_(part) {}

  const Document& document() const { return *document_; }
  const char* position() const { return rest_.data(); }

  // These give parts of the text.
  std::string_view rest() const { return rest_; }
  std::string_view line() const { return rest_.substr(0, rest_.find('\n')); }
  std::string_view since(const Cursor& start) const { return {start.position(), position()}; }
  // What stands before this on its line, or the last kLookaheadBytes of that.
  std::string_view line_before() const;
  // The start of what follows, between backquotes, for a message.
  std::string excerpt() const;

  // The next character as its ASCII look-alike: any blank is a space, and full-width punctuation
  // and curly quotes are the plain ones. Other characters are kForeign. The end is a line end.
  char peek() const {
    if (done()) return '\n';
    if (!is_ascii(rest_[0])) return look_alike();
    return rest_[0] == '\t' ? ' ' : rest_[0];
  }
  // The byte before this one in the document. Before the first is a line end.
  char previous() const { return position() == document_->text().data() ? '\n' : position()[-1]; }

  bool done() const { return rest_.empty(); }
  // Whether peek() is one of these.
  bool at(std::string_view characters) const { return contains(characters, peek()); }
  bool at_digit() const { return is_digit(peek()); }
  // A letter of any script.
  bool at_letter() const { return is_letter(peek()) || peek() == kForeign; }
  // Two letters, as every label and every name of a board begins.
  bool at_word() const { return at_letter() && next().at_letter(); }
  // Whether exactly these bytes come next.
  bool at_text(std::string_view text) const {
    return rest_.starts_with(text[0]) && rest_.starts_with(text);
  }
  // Whether no letter stands before this on its line. Marks and numbers may.
  bool at_line_start() const;
  // Whether only blanks or a comment follow on this line.
  bool at_line_end() const;

  // These move this cursor.
  void advance() {
    if (!done()) rest_.remove_prefix(is_ascii(rest_[0]) ? 1 : character_bytes(rest_));
  }
  void advance_bytes(std::size_t count) { rest_.remove_prefix(std::min(count, rest_.size())); }
  // It keeps its own end.
  void move_to(const Cursor& later) { advance_bytes(later.position() - position()); }
  bool take(char c) {
    const bool is_next = !done() && peek() == c;
    if (is_next) advance();
    return is_next;
  }
  // Takes a text that is given in lower case, in any letter case.
  bool take(std::string_view text) {
    const bool is_next = std::ranges::equal(rest_.substr(0, text.size()), text, {}, lower_letter);
    if (is_next) advance_bytes(text.size());
    return is_next;
  }
  bool take_any(std::initializer_list<std::string_view> texts);
  std::string_view take_while(bool (*belongs)(char)) {
    const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, belongs));
    advance_bytes(taken.size());
    return taken;
  }
  // Passes a # or // comment up to its line end, or a /* */ comment.
  bool take_comment();
  void skip(std::string_view characters) {
    while (!done() && at(characters)) advance();
  }
  // Passes these characters, and comments.
  void skip_gap(std::string_view blanks = " \n");
  void skip_to_line_end() { advance_bytes(line().size()); }

  // These give another cursor.
  Cursor next() const {
    Cursor ahead = *this;
    ahead.advance();
    return ahead;
  }
  Cursor after(std::string_view characters) const {
    Cursor ahead = *this;
    ahead.skip(characters);
    return ahead;
  }
  Cursor next_line() const;
  Cursor up_to(const Cursor& end) const { return {*document_, end.since(*this)}; }
  Cursor rest_of_line() const { return {*document_, line()}; }
  // The rest of this line, or its first kLookaheadBytes.
  Cursor glimpse() const;

  Place place() const { return document_->place(position()); }
  // The cause, with the file and this place before it.
  std::string fault(const std::string& cause) const;
  // Throws that as a ReadError. If bytes near here are not UTF-8, they are given as the cause.
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  char look_alike() const;

  const Document* document_;
  std::string_view rest_;
};

}  // namespace wsjudge
