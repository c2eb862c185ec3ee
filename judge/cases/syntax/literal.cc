#include "judge/cases/syntax/literal.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::string_view kMarkdownEscapes = "*_[]()<>`#+-.!|~=";

bool is_in_type(char c) { return is_in_identifier(c) || c == '<' || c == '>' || c == ':'; }

// Passes the type before the bracket of a list, and a backslash that Markdown has put there.
void skip_list_type(Cursor& cursor) {
  if (cursor.at_text("\\[")) return cursor.advance();
  if (cursor.at_text("vec![")) return cursor.advance_bytes(4);
  if (!is_letter(cursor.peek()) && !cursor.at_text("[]")) return;
  Cursor ahead = cursor.glimpse();
  const bool is_new = ahead.take("new ");
  if (is_new) ahead.take_while(is_in_type);
  bool has_dimensions = false;
  while (ahead.take("[]")) has_dimensions = true;
  const std::string_view type = ahead.take_while(is_in_type);
  const bool is_go_slice = has_dimensions && !type.empty();
  if (is_new) ahead.skip(" ");
  if ((is_new || is_go_slice || type.ends_with('>')) && ahead.at("{")) {
    cursor.advance_bytes(ahead.since(cursor).size());
  }
}

// Passes what has the form of a number.
bool skip_number(Cursor& cursor) {
  Cursor ahead = cursor;
  if (ahead.at_text("\\-")) ahead.advance();
  if (ahead.at("+-")) ahead.advance();
  if (ahead.take_while(is_digit).empty()) return false;
  cursor = ahead;
  if (ahead.at_text(".") && ahead.take('.') && !ahead.take_while(is_digit).empty()) {
    cursor = ahead;
  }
  ahead = cursor;
  if (!ahead.at("eE")) return true;
  ahead.advance();
  if (ahead.at("+-")) ahead.advance();
  if (!ahead.take_while(is_digit).empty()) cursor = ahead;
  return true;
}

bool skip_scalar(Cursor& cursor) {
  Cursor ahead = cursor;
  const bool found = skip_number(ahead) || ahead.take("true") || ahead.take("false") ||
                     ahead.take("null") || ahead.take("none");
  if (!found || is_alnum(ahead.peek()) || ahead.at("_")) return false;
  // As in 1.2.3, 3-4 and 1/2.
  Cursor after_mark = ahead;
  after_mark.advance();
  if (ahead.at(".-+/") && is_digit(after_mark.peek())) return false;
  cursor = ahead;
  return true;
}

// Older statements write a number as its 32 bits. No integer has that many decimal digits.
bool is_in_bits(std::string_view digits) {
  constexpr std::size_t kBits = 32;
  return digits.size() == kBits && digits.find_first_not_of("01") == std::string_view::npos;
}

Json number_at(const Cursor& start, std::string_view written) {
  const std::string_view digits =
      written.substr(std::ranges::find_if(written, is_digit) - written.begin());
  const std::string_view sign = written.substr(0, written.size() - digits.size());
  const bool is_negative = !sign.empty() && Cursor(start.document(), sign).peek() != '+';
  const bool in_bits = is_in_bits(written);
  if (!in_bits && digits.size() > 1 && digits[0] == '0' && is_digit(digits[1])) {
    start.refuse("a number cannot begin with 0; if this is a string, it needs quotes");
  }
  std::uint64_t magnitude = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, magnitude, in_bits ? 2 : 10);
  if (stop == end && error == std::errc()) {
    constexpr std::uint64_t kLargestNegative = std::uint64_t{1} << 63;
    if (!is_negative) return magnitude;
    if (magnitude <= kLargestNegative) return static_cast<std::int64_t>(0 - magnitude);
  }
  const double real = std::strtod(std::string(digits).c_str(), nullptr);
  if (std::isinf(real)) start.refuse("this number is too large for any type");
  return is_negative ? -real : real;
}

Json take_scalar(Cursor& cursor) {
  const Cursor start = cursor;
  if (!skip_scalar(cursor)) {
    if (cursor.at(",\n")) cursor.refuse("a value is missing here");
    cursor.refuse(cursor.excerpt() + " is not a value; a string needs quotes, and a list [ and ]");
  }
  if (start.at("tT")) return true;
  if (start.at("fF")) return false;
  if (start.at("nN")) return nullptr;
  return number_at(start, cursor.since(start));
}

// Passes a string, and returns what is between its quotes. Only a straight quote closes one that a
// straight quote has opened.
std::optional<std::string_view> skip_string(Cursor& cursor) {
  const char quote = cursor.peek();
  const bool is_straight = *cursor.position() == quote;
  Cursor ahead = cursor;
  ahead.advance();
  const Cursor start = ahead;
  while (!ahead.done() && *ahead.position() != '\n') {
    const char next = is_straight ? *ahead.position() : ahead.peek();
    if (next == quote) {
      const std::string_view inside = ahead.since(start);
      ahead.advance();
      cursor = ahead;
      return inside;
    }
    const bool escapes = ahead.at_text("\\") && ahead.rest().size() > 1;
    ahead.advance_bytes(escapes && ahead.rest()[1] != '\n' ? 2 : 1);
  }
  return std::nullopt;
}

// A run of \uXXXX escapes goes to the JSON library, which pairs surrogates.
std::string take_unicode_escapes(Cursor& cursor) {
  constexpr std::size_t kEscapeBytes = 6;
  const Cursor start = cursor;
  while (cursor.at_text("\\u")) {
    cursor.advance_bytes(std::min(kEscapeBytes, cursor.rest().size()));
  }
  const std::string quoted = '"' + std::string(cursor.since(start)) + '"';
  const Json text = Json::parse(quoted, nullptr, /*allow_exceptions=*/false);
  if (!text.is_string()) start.refuse(start.excerpt() + " is not the escape of a character");
  return text.get<std::string>();
}

std::string take_escape(Cursor& cursor) {
  constexpr std::string_view kWritten = "\"'\\/bfnrt";
  constexpr std::string_view kMeant = "\"'\\/\b\f\n\r\t";
  const std::string_view letter = cursor.rest().substr(1, 1);
  if (letter == "u") return take_unicode_escapes(cursor);
  const std::size_t index = kWritten.find(letter);
  const bool is_markdown =
      cursor.document().has_markdown_escapes() && contains(kMarkdownEscapes, letter);
  if (index == std::string_view::npos && !is_markdown) {
    cursor.refuse("JSON has no such escape; write a backslash as \\\\");
  }
  cursor.advance_bytes(2);
  return std::string(is_markdown ? letter : kMeant.substr(index, 1));
}

Json take_nested(Cursor& cursor, int depth) {
  if (at_quote(cursor)) return take_string(cursor);
  if (is_digit(cursor.peek()) || (!at_list(cursor) && !cursor.at("("))) return take_scalar(cursor);
  if (depth == kMaxDepth) {
    cursor.refuse("lists are nested more than " + std::to_string(kMaxDepth) + " deep");
  }
  Json::array_t items;
  for (ListReader list(cursor); list.next();) items.push_back(take_nested(cursor, depth + 1));
  return items;
}

}  // namespace

bool at_list(Cursor cursor) {
  skip_list_type(cursor);
  return cursor.at("[{");
}

bool at_scalar(Cursor cursor) { return skip_scalar(cursor); }

std::string take_string(Cursor& cursor) {
  const std::optional<std::string_view> inside = skip_string(cursor);
  if (!inside) cursor.refuse("this quote is not closed on its line");
  cursor.document().require_utf8(*inside);
  if (at_quote(cursor)) cursor.refuse("a quote inside a string is written \\\"");
  std::string text;
  for (Cursor rest(cursor.document(), *inside); !rest.done();) {
    text += rest.take_while([](char c) { return c != '\\'; });
    if (!rest.done()) text += take_escape(rest);
  }
  return text;
}

Value take_literal(Cursor& cursor) { return std::make_shared<Json>(take_nested(cursor, 0)); }

bool skip_literal(Cursor& cursor) {
  if (at_quote(cursor)) return skip_string(cursor).has_value();
  Cursor ahead = cursor;
  skip_list_type(ahead);
  if (!ahead.at("[{(")) return skip_scalar(cursor);
  // The lists and objects around a value count as well.
  constexpr int kDeepestSkipped = 2 * kMaxDepth;
  int depth = 0;
  do {
    if (at_quote(ahead)) {
      if (!skip_string(ahead)) return false;
      continue;
    }
    if (ahead.at_text("# ") || ahead.at("/")) {
      if (ahead.take_comment()) continue;
    }
    if (ahead.at("[{(")) ++depth;
    if (ahead.at("]})")) --depth;
    if (ahead.done() || depth > kDeepestSkipped) return false;
    ahead.advance();
  } while (depth > 0);
  cursor = ahead;
  return true;
}

ListReader::ListReader(Cursor& cursor, Commas commas)
    : cursor_(cursor), opening_(cursor), commas_(commas) {
  skip_list_type(cursor_);
  closing_ = cursor_.at("[") ? ']' : cursor_.at("{") ? '}' : ')';
  cursor_.advance();
}

// A # with no blank after it is an item, as in [1,#,2].
void ListReader::skip_gap() {
  do {
    cursor_.skip(" \n");
  } while ((cursor_.at("/") || cursor_.at_text("# ")) && cursor_.take_comment());
  if (cursor_.at_text("\\]")) cursor_.advance();
}

bool ListReader::next() {
  skip_gap();
  const bool is_parted = is_first_ || cursor_.take(',');
  if (is_parted) skip_gap();
  is_first_ = false;
  if (cursor_.take(closing_)) return false;
  if (cursor_.done() || cursor_.at("]})")) opening_.refuse("this bracket is not closed");
  if (is_parted || commas_ == Commas::kOptional) return true;
  opening_.refuse("this bracket is not closed, or a comma is missing before " + cursor_.excerpt());
}

}  // namespace wsjudge
