// A position in a document. It is cheap to copy, which is how the reader looks ahead.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "judge/base/text.h"
#include "judge/cases/syntax/document.h"

namespace wsjudge {

// The reader looks no further than this along a line, so that its cost stays linear.
inline constexpr std::size_t kLookaheadBytes = 240;

inline bool is_in_identifier(char c) { return is_alnum(c) || c == '_'; }

class Cursor {
 public:
  static constexpr char kForeign = '\x80';

  explicit Cursor(const Document& document) : Cursor(document, document.text()) {}
  Cursor(const Document& document, std::string_view part)
      : document_(&document), position_(part.data()), end_(part.data() + part.size()) {}

  const Document& document() const { return *document_; }
  const char* position() const { return position_; }
  std::string_view rest() const { return {position_, end_}; }
  std::string_view since(const Cursor& start) const { return {start.position_, position_}; }
  Cursor up_to(const Cursor& end) const { return {*document_, end.since(*this)}; }
  bool done() const { return position_ == end_; }

  // The next character as its ASCII look-alike: any blank is a space, and full-width punctuation
  // and curly quotes are the plain ones. Other characters are kForeign. The end is a line end.
  char peek() const {
    if (done()) return '\n';
    if ((*position_ & 0x80) != 0) return look_alike();
    return *position_ == '\t' ? ' ' : *position_;
  }

  // A letter of any script.
  bool at_letter() const { return is_letter(peek()) || peek() == kForeign; }

  // Whether peek() is one of these.
  bool at(std::string_view characters) const {
    const char next = peek();
    for (const char c : characters) {
      if (c == next) return true;
    }
    return false;
  }

  // The byte before this one in the document. Before the first is a line end.
  char previous() const { return position_ == document_->text().data() ? '\n' : position_[-1]; }

  // Whether exactly these bytes come next.
  bool at_text(std::string_view text) const {
    return !done() && *position_ == text[0] && rest().starts_with(text);
  }

  void advance() {
    if (!done()) position_ += (*position_ & 0x80) != 0 ? character_bytes() : 1;
  }
  void advance_bytes(std::size_t count) { position_ += count; }

  bool take(char c) {
    if (done() || peek() != c) return false;
    advance();
    return true;
  }

  // Takes a text that is given in lower case, in any letter case.
  bool take(std::string_view text);

  std::string_view take_while(bool (*belongs)(char));

  void skip(std::string_view characters) {
    while (!done() && at(characters)) advance();
  }

  // Passes a # or // comment up to its line end, or a /* */ comment.
  bool take_comment();

  // Passes blanks, line ends and comments.
  void skip_gap();

  void skip_to_line_end();
  Cursor next_line() const;

  Cursor rest_of_line() const { return {*document_, rest().substr(0, rest().find('\n'))}; }

  // What stands before this on its line, or the last kLookaheadBytes of that.
  std::string_view line_before() const;

  // Whether no letter stands before this on its line. Marks and numbers may.
  bool at_line_start() const;

  // The rest of this line, or its first kLookaheadBytes.
  Cursor glimpse() const;

  // Whether only blanks or a comment follow on this line.
  bool at_line_end() const;

  // The start of what follows, between backquotes, for a message.
  std::string excerpt() const;

  Place place() const { return document_->place(position_); }
  ReadError error(const std::string& cause) const { return document_->error(position_, cause); }
  [[noreturn]] void refuse(const std::string& cause) const { throw error(cause); }

 private:
  char look_alike() const;
  std::size_t character_bytes() const;

  const Document* document_;
  const char* position_;
  const char* end_;
};

}  // namespace wsjudge
