#include "judge/cases/syntax/cursor.h"

#include "judge/base/signals.h"

namespace wsjudge {

constexpr std::size_t kExcerptBytes = 32;

char Cursor::look_alike() const {
  constexpr std::u32string_view kMarks = U"“”‘’。−•【】→⇒➞";
  constexpr std::string_view kPlainMarks = R"(""''.--||>>>)";
  const char32_t c = first_code_point(rest_).value;
  if (is_exotic_space(c)) return ' ';
  if (const std::size_t i = kMarks.find(c); i != kMarks.npos) return kPlainMarks[i];
  const bool is_full_width = c >= U'！' && c <= U'～';
  const char narrow = c - U'！' + '!';
  return is_full_width && !is_alnum(narrow) ? narrow : kForeign;
}

std::string_view Cursor::line_before() const {
  std::string_view before(document_->text().data(), position());
  before.remove_prefix(before.size() - std::min(before.size(), kLookaheadBytes));
  return before.substr(before.rfind('\n') + 1);
}

std::string Cursor::excerpt() const {
  return '`' + printable(clipped(trimmed(glimpse().rest()), kExcerptBytes)) + '`';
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

bool Cursor::take_any(std::initializer_list<std::string_view> texts) {
  return std::ranges::any_of(texts, [&](std::string_view text) { return take(text); });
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

void Cursor::skip_gap(std::string_view blanks) {
  skip(blanks);
  while (take_comment()) skip(blanks);
}

Cursor Cursor::next_line() const { return Cursor(*document_, rest_.substr(line().size())).next(); }

// Every loop of the reader looks ahead, so Ctrl-C is noticed here.
Cursor Cursor::glimpse() const {
  check_interrupt();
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
