#include "judge/word_search/reader/scanner.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "judge/base/signals.h"
#include "judge/base/text.h"

namespace wsjudge {
namespace {

char plain_form(char32_t c) {
  if (is_exotic_space(c)) return ' ';
  constexpr std::u32string_view kFancy = U"“”„″＂‘’‚′＇，、：；＝。（）［］【】｛｝＃→⇒×";
  constexpr std::string_view kPlain = R"("""""''''',,:;=.()[][]{}#>>*)";
  static_assert(kFancy.size() == kPlain.size());
  const std::size_t i = kFancy.find(c);
  return i == std::u32string_view::npos ? Scanner::kForeign : kPlain[i];
}

}  // namespace

char Scanner::peek_unusual() const {
  if (done()) return '\n';
  check_interrupt();  // Every loop of the reader comes here at a line's end, if not before.
  const char c = rest_[0];
  if ((c & 0x80) != 0) return plain_form(first_code_point(rest_).value);
  constexpr char kDosEndOfFile = '\x1a';
  return c == '\t' || c == '\f' || c == kDosEndOfFile ? ' ' : c;
}

void Scanner::advance() {
  if (done()) return;
  const char c = peek();
  line_start_ = c == '\n' || (c == ' ' && line_start_);
  rest_.remove_prefix((rest_[0] & 0x80) == 0 ? 1 : first_code_point(rest_).bytes);
}

bool Scanner::take(char c) {
  if (done() || peek() != c) return false;
  advance();
  return true;
}

bool Scanner::take(std::string_view text) {
  const auto same = [](char lower, char c) { return lower == (is_letter(c) ? c | 0x20 : c); };
  if (!std::ranges::equal(text, rest_.substr(0, text.size()), same)) return false;
  rest_.remove_prefix(text.size());
  line_start_ = false;
  return true;
}

void Scanner::skip(std::string_view any_of) {
  while (!done() && at(any_of)) advance();
}

std::string_view Scanner::take_alnum() {
  const std::string_view start = rest_;
  while (is_alnum(peek())) advance();
  return start.substr(0, start.size() - rest_.size());
}

void Scanner::skip_to_line_end() {
  rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
  line_start_ = false;
}

bool Scanner::take_comment() {
  if (rest_.starts_with("/*")) {
    const char* const end = document_->comment_end(rest_.data() + 2);
    if (end == nullptr || end > rest_.data() + rest_.size()) return false;
    rest_.remove_prefix(end - rest_.data());
    return true;
  }
  bool comment = peek() == '#' || rest_.starts_with("//");
  if (!comment && line_start_ && at("-=_*~`|+")) {
    Scanner end = *this;
    end.skip("-=_*~`|+: ");
    comment = rest_.starts_with("```") || (end.at("\n") && rest_.size() - end.rest_.size() >= 3);
  }
  if (line_start_ && rest_.starts_with(R"(""")")) {
    comment = rest_.size() == 3 || rest_[3] == '\n';
  }
  if (comment) skip_to_line_end();
  return comment;
}

void Scanner::skip_gap() {
  do {
    skip(" \n");
  } while (take_comment());
}

bool Scanner::at_line_end() const {
  Scanner s = *this;
  s.skip(" ");
  s.take_comment();
  return s.peek() == '\n';
}

char Scanner::take_escape() {
  const Scanner start = *this;
  advance();
  constexpr std::string_view kNames = "\"'\\/ntrbf0";
  constexpr std::string_view kMeanings("\"'\\/\n\t\r\b\f\0", kNames.size());
  if (const std::size_t i = kNames.find(peek()); i != std::string_view::npos) {
    advance();
    return kMeanings[i];
  }
  const std::size_t digits = take('u') ? 4 : take('x') ? 2 : 0;
  const std::string_view hex = rest_.substr(0, digits);
  unsigned value = 0;
  const char* const end = std::from_chars(hex.data(), hex.data() + hex.size(), value, 16).ptr;
  if (digits == 0 || end != hex.data() + digits) {
    start.fail("this backslash starts no known escape; write \\\\ for a backslash");
  }
  if (value > 0x7F) start.fail(fmt::format("U+{:04X} is not an ASCII character", value));
  rest_.remove_prefix(digits);
  return static_cast<char>(value);
}

std::string Scanner::take_quoted() {
  const Scanner start = *this;
  const char quote = peek();
  advance();
  std::string text;
  while (!take(quote)) {
    if (peek() == '\n') start.fail("this quote is not closed on its line");
    if ((rest_[0] & 0x80) != 0) fail(not_ascii());
    if (rest_[0] == '\\') {
      text += take_escape();
    } else {
      text += rest_[0];
      advance();
    }
  }
  return text;
}

Scanner Scanner::this_line() const {
  Scanner line = *this;
  line.rest_ = rest_.substr(0, rest_.find('\n'));
  return line;
}

Scanner Scanner::next_line() const {
  Scanner next = *this;
  next.skip_to_line_end();
  next.advance();
  next.skip(" ");
  return next;
}

Scanner Scanner::next_content() const {
  Scanner next = *this;
  next.skip_gap();
  return next;
}

int Scanner::lines_below(const Scanner& earlier) const {
  const std::string_view between = since(earlier);
  const std::size_t first = between.find('\n');
  if (first == std::string_view::npos) return 0;
  return between.find('\n', first + 1) == std::string_view::npos ? 1 : 2;
}

std::string Scanner::excerpt() const {
  const std::string_view text = rest_.substr(0, 64);
  return '"' + clipped(trimmed(text.substr(0, text.find('\n'))), 24) + '"';
}

std::string Scanner::not_ascii() const {
  const CodePoint c = first_code_point(rest_);
  return fmt::format("\"{}\" (U+{:04X}) is not an ASCII character", rest_.substr(0, c.bytes),
                     static_cast<unsigned>(c.value));
}

void Scanner::fail(const std::string& cause) const {
  throw ReadError(document_->name(), place(), cause);
}

}  // namespace wsjudge
