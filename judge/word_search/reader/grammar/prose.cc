#include "judge/word_search/reader/grammar/prose.h"

#include <algorithm>
#include <string>

#include "judge/base/text.h"
#include "judge/word_search/reader/grammar/answers.h"
#include "judge/word_search/reader/grammar/labels.h"
#include "judge/word_search/reader/grammar/literal.h"
#include "judge/word_search/reader/grammar/row.h"

namespace wsjudge {
namespace {

bool starts_case(const Scanner& s) {
  const Label label = label_at(s);
  return label == Label::kTitle || label == Label::kInput || label == Label::kBoard;
}

}  // namespace

bool is_prose(const Scanner& s) {
  Scanner line = s.this_line();
  const std::string text = lower_case(line.rest());
  const bool holds_answer = contains(text, "true") || contains(text, "false");
  int words = 0;
  int foreign = 0;
  bool quotes = false;
  bool breaks = false;
  bool marked = false;
  while (!line.done()) {
    if (is_alnum(line.peek())) {
      const std::string_view word = line.take_alnum();
      const bool has_lower_case = std::ranges::any_of(word, [](char c) { return c >= 'a'; });
      words += (word.size() > 2 && has_lower_case) || (word.size() > 1 && is_digit(word[0]));
      continue;
    }
    foreign += first_code_point(line.rest()).value >= U'一' && line.peek() == Scanner::kForeign;
    quotes = quotes || line.peek() == '"';
    breaks = breaks || line.at(" (");
    marked = marked || line.at(":");
    line.advance();
  }
  if (holds_board(text) || (holds_answer && (quotes || (marked && words < 4)))) return false;
  return (words > 1 && breaks) || (words + foreign > 0 && marked) || foreign > 3;
}

bool at_sentence(const Scanner& s) { return is_prose(s) && row_at(s).fault && !size_at(s); }

bool at_one_word_title(const Scanner& s) {
  if (!is_letter(s.peek())) return false;
  const Row row = row_at(s);
  if (row.fault || row.spaced) return false;
  const Scanner next = s.next_line().next_content();
  return next.at("[{") || starts_case(next);
}

bool at_tagged_title(const Scanner& s) {
  Scanner after = s;
  if (!s.at_line_start() || !after.take('[')) return false;
  while (!after.at("[]{},\"'\n")) after.advance();
  const std::string_view tag = after.since(s).substr(1);
  // In "[A B]" each letter is a cell.
  if (!after.take(']') || tag.size() < 2 || (tag.size() > 2 && tag[1] == ' ')) return false;
  if (after.at("(")) return true;
  after.skip(" :-");
  if (holds_board(after.this_line().rest())) return false;
  if (after.at_line_end()) {
    const Scanner next = after.next_content();
    return opening_at(next).surely_data() || starts_case(next) || row_at(next).spaced;
  }
  if (label_at(after) != Label::kNone) return label_at(after) == Label::kTitle;
  if (after.at("[")) return at_sentence(after);
  if (after.peek() == Scanner::kForeign) return true;
  const std::string_view word = after.take_alnum();
  if (word.empty()) return false;
  skip_punctuation(after);
  const Scanner next = after.next_content();
  if (next.done() || at_bare_answer(next) || is_answer(label_at(next))) return false;
  if (!after.at_line_end()) return true;
  // What is left could be a row and its word, if the next case is written alike.
  const std::string_view below = next.this_line().rest();
  const bool alike =
      next.at("[") && !opening_at(next).surely_data() && contains(trimmed(below), "] ");
  const bool like_title = word.size() > 2 && word.back() >= 'a';
  return like_title && !alike && word.find_first_not_of(tag) != std::string_view::npos;
}

bool is_statement(Scanner s) {
  for (; !s.done(); s = s.next_line()) {
    if (label_at(s.this_line()) == Label::kInput) return true;
  }
  return false;
}

void skip_prose(Scanner& s, bool remark, bool statement) {
  for (s.skip_to_line_end(); !s.done() && (remark || statement); s.skip_to_line_end()) {
    const Scanner next = s.next_line();
    const Scanner line = next.this_line();
    if (line.done() && !statement) return;
    const Label label = label_at(line);
    // Many lines could look past the end of one long comment.
    const Scanner& ahead = contains(line.rest(), "/*") ? line : next;
    const bool data = line.at("[{") && (opening_at(ahead).surely_data() || !statement);
    if (data || (label != Label::kNone && label != Label::kOtherString)) return;
    if (at_bare_answer(line) || (!statement && !at_sentence(line))) return;
    s = next;
  }
}

}  // namespace wsjudge
