#include "judge/word_search/reader/grammar/words.h"

#include "judge/base/text.h"
#include "judge/word_search/reader/grammar/labels.h"
#include "judge/word_search/reader/grammar/row.h"

namespace wsjudge {

std::string take_word(Scanner& s, WordStyle style) {
  const Scanner start = s;
  if (s.at_quote()) {
    std::string word = s.take_quoted();
    if (s.at_quote() || is_alnum(s.peek())) s.fail("there is more after the closing quote");
    return word;
  }
  if (s.done()) s.fail("the word is missing");
  if (s.at("[{") || at_word_list(s)) s.fail(kWordListCause);
  std::string word(s.take_alnum());
  if (s.peek() == Scanner::kForeign) s.fail(s.not_ascii());
  const bool ends_here = s.at(" \n,;`") || (style == WordStyle::kNamed && s.at(".*"));
  if (word.empty() || !ends_here) {
    start.fail("expected the word, not " + start.excerpt() +
               "; a word with more than letters and digits needs quotes");
  }
  return word;
}

bool take_word_heading(Scanner& s) {
  Scanner after = s;
  if (!s.at_line_start() || label_of_key(after.take_alnum()) != Label::kWord) return false;
  after.skip(" ,;");
  const Scanner word = after.next_content();
  Scanner value = word;
  const bool named = take_label(value) == Label::kWord;
  if (!after.at_line_end() || (!named && (!word.at_quote() || row_at(word).spaced))) return false;
  s = named ? value.next_content() : word;
  return true;
}

bool at_word_list(Scanner s) {
  if (!s.take("words")) return false;
  s.skip(" ");
  return s.at(":=");
}

}  // namespace wsjudge
