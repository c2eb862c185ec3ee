#include "judge/cases/syntax/cursor.h"

#include <algorithm>

namespace wsjudge {

char Cursor::look_alike() const {
  constexpr char32_t kFullWidthOffset = U'！' - '!';
  const char32_t c = first_code_point(rest()).value;
  if (is_exotic_space(c)) return ' ';
  if (c == U'“' || c == U'”') return '"';
  if (c == U'‘' || c == U'’') return '\'';
  if (c == U'。') return '.';
  if (c == U'−' || c == U'•') return '-';
  if (c == U'【' || c == U'】') return '|';
  if (c == U'→' || c == U'⇒' || c == U'➞') return '>';
  if (c < U'！' || c > U'～') return kForeign;
  const char narrow = static_cast<char>(c - kFullWidthOffset);
  return is_alnum(narrow) ? kForeign : narrow;
}

std::size_t Cursor::character_bytes() const {
  return std::max<std::size_t>(first_code_point(rest()).bytes, 1);
}

bool Cursor::take(std::string_view text) {
  const std::string_view next = rest().substr(0, text.size());
  const auto is_same = [](char written, char wanted) {
    return written == wanted || (is_letter(written) && written + ('a' - 'A') == wanted);
  };
  if (!std::ranges::equal(next, text, is_same)) return false;
  position_ += text.size();
  return true;
}

std::string_view Cursor::take_while(bool (*belongs)(char)) {
  const char* const start = position_;
  while (!done() && belongs(*position_)) ++position_;
  return {start, position_};
}

bool Cursor::take_comment() {
  if (done() || (*position_ != '#' && *position_ != '/')) return false;
  if (*position_ == '#' || rest().starts_with("//")) {
    skip_to_line_end();
    return true;
  }
  if (!rest().starts_with("/*")) return false;
  const std::string_view near = rest().substr(0, rest().find("/*", 2));
  const std::size_t end = near.find("*/", 2);
  if (end == std::string_view::npos) return false;
  position_ += end + 2;
  return true;
}

void Cursor::skip_gap() {
  do {
    skip(" \n");
  } while (take_comment());
}

void Cursor::skip_to_line_end() { position_ += std::min(rest().find('\n'), rest().size()); }

Cursor Cursor::next_line() const {
  Cursor next = *this;
  next.skip_to_line_end();
  next.advance();
  return next;
}

Cursor Cursor::glimpse() const {
  const std::string_view near = rest().substr(0, kLookaheadBytes);
  return {*document_, near.substr(0, near.find('\n'))};
}

std::string_view Cursor::line_before() const {
  std::string_view before(document_->text().data(), position_);
  before.remove_prefix(before.size() - std::min(before.size(), kLookaheadBytes));
  return before.substr(before.rfind('\n') + 1);
}

bool Cursor::at_line_start() const {
  const std::string_view before = line_before();
  Cursor margin(*document_, before);
  while (!margin.done() && !margin.at_letter()) margin.advance();
  return margin.done() && before.size() < kLookaheadBytes;
}

bool Cursor::at_line_end() const {
  Cursor ahead = *this;
  do {
    ahead.skip(" ");
  } while (ahead.take_comment());
  return ahead.at("\n");
}

std::string Cursor::excerpt() const {
  constexpr std::size_t kExcerptBytes = 32;
  return '`' + printable(clipped(trimmed(glimpse().rest()), kExcerptBytes)) + '`';
}

}  // namespace wsjudge
