#include "judge/word_search/notation/word.h"

#include <utility>

#include "judge/base/text.h"
#include "judge/cases/syntax/labels.h"
#include "judge/cases/syntax/literal.h"
#include "judge/word_search/notation/board.h"

namespace wsjudge {
namespace {

std::string take_bare_word(Cursor& cursor) {
  const Cursor start = cursor;
  std::string word(cursor.take_while(is_alnum));
  if (cursor.peek() == Cursor::kForeign && !label_at(cursor)) refuse_non_ascii(cursor);
  if (start.at("\n")) start.refuse("the word is missing");
  const std::string lower = lower_case(word);
  if (lower == "null" || word == "None")
    start.refuse("null is no word; a word so spelled needs quotes");
  if (!at_bare_word(start)) {
    start.refuse("cannot read " + start.excerpt() + " as the word; put it in quotes");
  }
  if (lower == "true" || lower == "false") {
    start.refuse("the word is missing before this answer; a word so spelled needs quotes");
  }
  return word;
}

}  // namespace

bool is_board_name(std::string_view name) {
  const std::string form = canonical(name);
  return form == "board" || form == "mat" || form == "matrix" || form == "grid";
}

bool is_word_name(std::string_view name) {
  const std::string form = canonical(name);
  return form == "word" || form == "target" || form == "str";
}

bool is_word_list_name(std::string_view name) {
  const std::string form = canonical(name);
  return form == "words" || form == "wordlist" || form == "dictionary";
}

bool at_bare_word(Cursor cursor) {
  if (cursor.take_while(is_alnum).empty()) return false;
  cursor.skip(" ,;.|*`)->");
  return cursor.at_line_end() || cursor.at("(") || cursor.at_text("\\n") || label_at(cursor) ||
         take_boolean(cursor) || take_name(cursor);
}

WrittenWord take_word(Cursor& cursor) {
  if (at_list(cursor)) refuse_word_list(cursor);
  const Cursor start = cursor;
  std::string text = at_quote(cursor) ? take_ascii_string(cursor) : take_bare_word(cursor);
  skip_padding(cursor);
  return {std::move(text), start};
}

std::optional<WrittenWord> take_marked_word(Cursor& cursor) {
  Cursor ahead = cursor;
  skip_padding(ahead);
  const std::optional<Name> name = at_quote(ahead) ? std::nullopt : take_name(ahead);
  if (name) ahead.skip_gap();
  const bool is_word =
      name ? is_word_name(name->text) || (at_quote(ahead) && !name->has_colon) : at_quote(ahead);
  if (!is_word) return std::nullopt;
  WrittenWord word = take_word(ahead);
  cursor = ahead;
  return word;
}

std::optional<bool> take_boolean(Cursor& cursor) {
  Cursor ahead = cursor;
  const std::string word = lower_case(ahead.glimpse().take_while(is_alnum));
  ahead.advance_bytes(word.size());
  const bool is_yes = word == "true" || word == "yes" || word == "1";
  const bool is_no = word == "false" || word == "no" || word == "0";
  Cursor fraction = ahead;
  if ((!is_yes && !is_no) || (fraction.take('.') && is_digit(fraction.peek()))) return std::nullopt;
  cursor = ahead;
  return is_yes;
}

void refuse_word_list(const Cursor& where) {
  where.refuse("a list of words is Word Search II; see \"Other problems\" in the judge's manual");
}

void skip_padding(Cursor& cursor) {
  for (Cursor ahead = cursor;; cursor = ahead) {
    const bool is_leading = ahead.at_text("\"\",") || ahead.at_text("\"\";");
    if (is_leading) {
      ahead.advance_bytes(3);
      continue;
    }
    if (!ahead.take(",\"\"") && !ahead.take(";\"\"") && !ahead.take("\t\"\"")) return;
  }
}

}  // namespace wsjudge
