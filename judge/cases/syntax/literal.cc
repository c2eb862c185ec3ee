#include "judge/cases/syntax/literal.h"

#include <fmt/format.h>

#include <charconv>
#include <cstdlib>

namespace wsjudge {
namespace {

constexpr std::string_view kMarkdownEscapes = "*_[]()<>`#+-.!|~=";

bool is_in_type(char c) { return is_in_identifier(c) || contains("<>[]:", c); }

// Passes the type before the bracket of a list, or a backslash that Markdown has put there.
void skip_list_type(Cursor& cursor) {
  if (cursor.at_text("\\[") || cursor.at_text("vec![")) cursor.take_any({"\\", "vec!"});
  if (!cursor.at_letter() && !cursor.at_text("[]")) return;
  Cursor ahead = cursor.glimpse();
  const bool is_new = ahead.take("new ");
  const std::string_view type = ahead.take_while(is_in_type);
  if (is_new) ahead.skip(" ");
  if ((contains(type, "[]") || type.ends_with('>')) && ahead.at("{")) cursor.move_to(ahead);
}

// Inside a list, a # with no blank after it is an item, as in [1,#,2].
void skip_inner_gap(Cursor& cursor) {
  cursor.skip(" \n");
  while ((cursor.at("/") || cursor.at_text("# ")) && cursor.take_comment()) cursor.skip(" \n");
  if (cursor.at_text("\\]")) cursor.advance();
}

// In lower case. A mark belongs to the word if a digit follows it, as in -1.5, 1.2.3 and 1/2.
std::string take_scalar_word(Cursor& cursor) {
  if (cursor.at_text("\\-")) cursor.advance();
  std::string word;
  for (; word.size() < kLookaheadBytes; cursor.advance()) {
    const char c = cursor.peek();
    if (!is_in_identifier(c) && !(cursor.at("+-./") && cursor.next().at_digit())) break;
    word += lower_letter(c);
  }
  return word;
}

bool is_scalar(const std::string& word) {
  if (is_among(word, "true false null none")) return true;
  char* end = nullptr;
  std::strtod(word.c_str(), &end);
  return !word.empty() && is_digit(word.back()) && *end == '\0';
}

Json take_scalar(Cursor& cursor) {
  const Cursor start = cursor;
  std::string word = take_scalar_word(cursor);
  if (word.starts_with('+')) word.erase(0, 1);

  // Most values are small integers, for which the JSON library is slow.
  std::int64_t whole = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), whole);
  if (error == std::errc() && *end == '\0' && (word[0] != '0' || word == "0")) return whole;

  // Older statements write a number as its 32 bits. No integer has that many decimal digits.
  constexpr std::size_t kBits = 32;
  if (word.size() == kBits && word.find_first_not_of("01") == word.npos)
    return std::stoull(word, nullptr, 2);

  Json value = Json::parse(word == "none" ? "null" : word, nullptr, /*allow_exceptions=*/false);
  if (!value.is_discarded()) return value;
  if (start.at(",\n")) start.refuse("a value is missing here");
  start.refuse(
      start.excerpt() +
      (is_scalar(word)
           ? " is no number as JSON writes one, or is too large; if it is a string, it needs quotes"
           : " is not a value; a string needs quotes, and a list [ and ]"));
}

// Passes a string, and returns what is between its quotes. Only a straight quote closes one that a
// straight quote has opened.
std::optional<Cursor> skip_string(Cursor& cursor) {
  const char quote = cursor.peek();
  const bool is_straight = is_ascii(*cursor.position());
  const Cursor start = cursor.next();
  for (Cursor end = start; end.peek() != '\n'; end.advance()) {
    if (end.peek() == quote && (!is_straight || is_ascii(*end.position()))) {
      cursor.move_to(end.next());
      return start.up_to(end);
    }
    if (end.at_text("\\") && !end.next().at("\n")) end.advance();
  }
  return std::nullopt;
}

// A run of \uXXXX escapes is taken as one, so that the JSON library can pair surrogates.
std::string take_escape(Cursor& cursor) {
  constexpr std::size_t kUnicodeEscapeBytes = 6;
  const Cursor start = cursor;
  if (!cursor.at_text("\\u")) cursor.advance_bytes(2);
  while (start.at_text("\\u") && cursor.at_text("\\u")) cursor.advance_bytes(kUnicodeEscapeBytes);

  std::string escaped(cursor.since(start.next()));
  const bool is_markdown =
      cursor.document().has_markdown_escapes && contains(kMarkdownEscapes, escaped);
  if (is_markdown || escaped == "'") return escaped;
  const Json text = Json::parse("\"\\" + escaped + '"', nullptr, /*allow_exceptions=*/false);
  if (!text.is_string()) start.refuse("JSON has no such escape; write a backslash as \\\\");
  return text;
}

}  // namespace

bool at_list(Cursor cursor) {
  skip_list_type(cursor);
  return cursor.at("[{");
}

bool at_scalar(Cursor cursor) { return is_scalar(take_scalar_word(cursor)); }

std::string take_string(Cursor& cursor) {
  std::optional<Cursor> inside = skip_string(cursor);
  if (!inside) cursor.refuse("this quote is not closed on its line");
  cursor.document().require_utf8(inside->rest());
  if (at_quote(cursor)) cursor.refuse("a quote inside a string is written \\\"");
  std::string text;
  while (!inside->done()) {
    text += inside->at_text("\\") ? take_escape(*inside)
                                  : inside->take_while([](char c) { return c != '\\'; });
  }
  return text;
}

Json take_literal(Cursor& cursor, int depth) {
  if (at_quote(cursor)) return take_string(cursor);
  if (!at_list(cursor) && !cursor.at("(")) return take_scalar(cursor);
  if (depth == kMaxDepth)
    cursor.refuse(fmt::format("lists are nested more than {} deep", kMaxDepth));
  Json::array_t items;
  take_items(cursor, [&] { items.push_back(take_literal(cursor, depth + 1)); });
  return items;
}

bool skip_literal(Cursor& cursor) {
  Cursor ahead = cursor;
  skip_list_type(ahead);
  if (at_scalar(ahead)) {
    take_scalar_word(cursor);
    return true;
  }
  if (!ahead.at("\"'[{(")) return false;
  for (int depth = 0;; skip_inner_gap(ahead)) {
    if (ahead.at("[{(")) ++depth;
    if (ahead.at("]})")) --depth;
    // The lists and objects around a value count as well.
    if (ahead.done() || depth > 2 * kMaxDepth) return false;
    if (!at_quote(ahead)) {
      if (ahead.take_while(is_alnum).empty()) ahead.advance();
    } else if (!skip_string(ahead)) {
      return false;
    }
    if (depth == 0) break;
  }
  cursor = ahead;
  return true;
}

char enter_list(Cursor& cursor) {
  skip_list_type(cursor);
  const char closing = cursor.at("[") ? ']' : cursor.at("{") ? '}' : ')';
  cursor.advance();
  skip_inner_gap(cursor);
  return closing;
}

void take_items(Cursor& cursor, const std::function<void()>& take_item, bool needs_commas) {
  const Cursor opening = cursor;
  const char closing = enter_list(cursor);
  for (bool is_parted = true; !cursor.take(closing); skip_inner_gap(cursor)) {
    if (cursor.done() || cursor.at("]})")) opening.refuse("this bracket is not closed");
    if (needs_commas && !is_parted)
      opening.refuse("this bracket is not closed, or a comma is missing before " +
                     cursor.excerpt());
    take_item();
    skip_inner_gap(cursor);
    is_parted = cursor.take(',');
  }
}

}  // namespace wsjudge
