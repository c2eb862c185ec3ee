#include "judge/word_search/notation/word.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

namespace wsjudge {
namespace {

void require_ascii(const Cursor& where, std::string_view text) {
  text = {std::ranges::find_if_not(text, is_ascii), text.end()};
  if (text.empty()) return;
  const CodePoint c = first_code_point(text);
  where.refuse(
      fmt::format("\"{}\" (U+{:04X}) is not an ASCII character, as cells and words must be",
                  printable(text.substr(0, c.bytes)), std::uint32_t{c.value}));
}

// After a value without quotes, this shows that it is no part of a sentence or a row.
bool ends_bare_value(const Cursor& cursor) {
  return cursor.at_line_end() || cursor.at("(") || cursor.at_text("\\n") || name_at(cursor);
}

}  // namespace

bool at_bare_word(Cursor cursor) {
  if (cursor.take_while(is_alnum).empty() || (cursor.at_letter() && !label_at(cursor)))
    return false;
  cursor.skip(" ,;.|*`)->");
  return ends_bare_value(cursor) || label_at(cursor) || at_boolean(cursor);
}

bool at_lone_answer(Cursor cursor) {
  const bool is_quoted = at_quote(cursor);
  if (!take_boolean(cursor) || (is_quoted && !cursor.at(",;"))) return false;
  cursor.skip(" ,;.|*`)");
  return ends_bare_value(cursor) || cursor.at("[{\"");
}

std::string take_word(Cursor& cursor) {
  const Cursor start = cursor;
  if (at_list(start)) start.refuse(kWordListCause);
  if (start.at("\n")) start.refuse("the word is missing");
  if (!at_quote(start) && !at_bare_word(start))
    refuse_unreadable(start, "as the word; put it in quotes");
  if (start.at_letter() && at_scalar(start))
    start.refuse(start.excerpt() +
                 " is no word, so the word is missing; a word so spelled needs quotes");
  std::string word =
      at_quote(start) ? take_ascii_string(cursor) : std::string(cursor.take_while(is_alnum));
  skip_padding(cursor);
  return word;
}

std::optional<bool> take_boolean(Cursor& cursor) {
  Cursor end = cursor;
  const bool is_quoted = end.take('"');
  const bool is_yes = end.take_any({"true", "yes", "1"});
  if (!is_yes && !end.take_any({"false", "no", "0"})) return std::nullopt;
  const bool goes_on = is_alnum(end.peek()) || (end.at(".") && end.next().at_digit());
  if (goes_on || (is_quoted && !end.take('"'))) return std::nullopt;
  cursor = end;
  return is_yes;
}

void skip_padding(Cursor& cursor) {
  while (cursor.take_any({R"("",)", R"("";)", R"(,"")", R"(;"")", "\t\"\""})) continue;
}

std::string take_ascii_string(Cursor& cursor) {
  const Cursor start = cursor;
  std::string text = take_string(cursor);
  require_ascii(start, text);
  return text;
}

void refuse_unreadable(const Cursor& text, const char* advice) {
  for (Cursor rest = text.glimpse(); !rest.done(); rest.advance()) {
    if (rest.peek() == Cursor::kForeign) require_ascii(rest, rest.rest());
  }
  text.refuse(fmt::format("cannot read {} {}", text.excerpt(), advice));
}

}  // namespace wsjudge
