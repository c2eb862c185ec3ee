#include "judge/cases/syntax/cursor.h"

namespace wsjudge {
namespace {

constexpr std::size_t kExcerptBytes = 32;

char look_alike(char32_t c) {
  constexpr std::u32string_view kMarks = U"“”‘’。−•【】→⇒➞";
  constexpr std::string_view kPlainMarks = R"(""''.--||>>>)";
  if (is_exotic_space(c)) return ' ';
  if (const std::size_t i = kMarks.find(c); i != kMarks.npos) return kPlainMarks[i];
  const bool is_full_width = c >= U'！' && c <= U'～';
  const char narrow = c - U'！' + '!';
  return is_full_width && !is_alnum(narrow) ? narrow : Cursor::kForeign;
}

}  // namespace

std::string_view Cursor::line_before() const {
  std::string_view before(document_->text().data(), position());
  before.remove_prefix(before.size() - std::min(before.size(), kLookaheadBytes));
  return before.substr(before.rfind('\n') + 1);
}

std::string Cursor::excerpt() const {
  return '`' + printable(clipped(trimmed(glimpse().rest()), kExcerptBytes)) + '`';
}

char Cursor::peek() const {
  if (done()) return '\n';
  if (!is_ascii(rest_[0])) return look_alike(first_code_point(rest_).value);
  return rest_[0] == '\t' ? ' ' : rest_[0];
}

bool Cursor::at_line_start() const {
  Cursor margin(*document_, line_before());
  if (margin.rest_.size() == kLookaheadBytes) return false;
  while (!margin.done() && !margin.at_letter()) margin.advance();
  return margin.done();
}

bool Cursor::at_line_end() const {
  Cursor ahead = *this;
  ahead.skip_gap(" ");
  return ahead.at("\n");
}

void Cursor::advance() { advance_bytes(std::max<std::size_t>(first_code_point(rest_).bytes, 1)); }

bool Cursor::take(char c) {
  const bool is_next = !done() && peek() == c;
  if (is_next) advance();
  return is_next;
}

bool Cursor::take(std::string_view text) {
  const bool is_next = std::ranges::equal(rest_.substr(0, text.size()), text, {}, lower_letter);
  if (is_next) advance_bytes(text.size());
  return is_next;
}

bool Cursor::take_any(std::initializer_list<std::string_view> texts) {
  return std::ranges::any_of(texts, [&](std::string_view text) { return take(text); });
}

std::string_view Cursor::take_while(bool (*belongs)(char)) {
  const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, belongs));
  advance_bytes(taken.size());
  return taken;
}

bool Cursor::take_comment() {
  if (at_text("#") || at_text("//")) {
    skip_to_line_end();
    return true;
  }
  if (!at_text("/*")) return false;
  const std::size_t end = rest_.substr(0, rest_.find("/*", 2)).find("*/", 2);
  if (end != rest_.npos) advance_bytes(end + 2);
  return end != rest_.npos;
}

void Cursor::skip(std::string_view characters) {
  while (!done() && at(characters)) advance();
}

void Cursor::skip_gap(std::string_view blanks) {
  skip(blanks);
  while (take_comment()) skip(blanks);
}

Cursor Cursor::next() const {
  Cursor ahead = *this;
  ahead.advance();
  return ahead;
}

Cursor Cursor::after(std::string_view characters) const {
  Cursor ahead = *this;
  ahead.skip(characters);
  return ahead;
}

Cursor Cursor::next_line() const { return Cursor(*document_, rest_.substr(line().size())).next(); }

Cursor Cursor::glimpse() const {
  return Cursor(*document_, rest_.substr(0, kLookaheadBytes)).rest_of_line();
}

std::string Cursor::fault(const std::string& cause) const {
  return ReadError(document_->file, place(), cause).what();
}

void Cursor::refuse(const std::string& cause) const {
  Cursor end = *this;
  while (!end.at("\n") && end.since(*this).size() < kExcerptBytes) end.advance();
  document_->require_utf8(end.since(*this));
  throw ReadError(fault(cause));
}

}  // namespace wsjudge
