#include "judge/word_search/reader/grammar/parts.h"

#include <string>
#include <utility>

#include "judge/word_search/reader/grammar/answers.h"
#include "judge/word_search/reader/grammar/declared.h"
#include "judge/word_search/reader/grammar/literal.h"

namespace wsjudge {

bool Parts::read_board(Scanner& s, const Before& before, const Scanner& name) {
  const Scanner start = s;
  const std::optional<Size> size = take_size(s);
  if (size) read_after_size(s, *size);
  WrittenBoard board;
  if (const Opening opening = opening_at(s); opening.depth > 0) {
    if (s.at("[{") && opening.is_string_list() && awaits_word()) s.fail(kWordListCause);
    skip_type(s);
    if (opening.wraps_cases()) return false;
    board.rows = take_declared_literal(s, name);
    if (size) size->check(board.rows);
  } else if (size) {
    board = take_sized_grid(s, *size, *word_above_grid_);
  } else {
    doubts_.before_grid(lines_below_value(start) == 1);
    board = take_grid(s, before.skipped, /*named=*/!start.since(name).empty());
  }
  Fault no_word = doubts_.after_board(board, start, before.lead, lines_below_value(start) == 1);
  sized_ = size.has_value();
  board_end_ = s;
  assembler_.add_board(std::move(board.rows), start, std::move(no_word));
  return true;
}

// Some judges put the word between the size and the rows.
void Parts::read_after_size(Scanner& s, const Size& size) {
  s.skip_gap();
  const bool word_above = at_word_above_grid(s, size, word_above_grid_.value_or(false));
  if (word_above && !word_above_grid_.value_or(true)) {
    s.fail("this word is above its rows, unlike those before; put all words in the same place");
  }
  word_above_grid_ = word_above;
  if (word_above) {
    take_label(s);
    s.skip_gap();
    const Scanner start = s;
    assembler_.start_section();
    assembler_.add_word(take_word(s, WordStyle::kNamed), WordStyle::kNamed, start);
    s.skip_gap();
  }
  if (label_at(s) == Label::kBoard) take_label(s);
  s.skip_gap();
}

void Parts::read_word(Scanner& s, WordStyle style) {
  const Scanner start = s;
  if (!awaits_word()) doubts_.before_further_word();
  const bool bare = style == WordStyle::kBare;
  if (bare && !sized_ && at_bare_answer(s)) {
    s.fail("the word is missing before this answer; if " + s.excerpt() +
           " is the word, put it in quotes");
  }
  std::string word = take_word(s, style);
  doubts_.after_word(word, bare, bare && start.lines_below(*board_end_) < 2);
  assembler_.add_word(std::move(word), style, start);
  value_end_ = s;
}

bool Parts::read_answer(Scanner& s) {
  const bool answer = take_answer(s);
  value_end_ = s;
  skip_reason(s);
  return answer;
}

void Parts::add_answers(const std::vector<bool>& answers, Label label, const Scanner& where) {
  assembler_.add_answers(answers, label, where);
  doubts_.after_answer();
}

std::vector<WrittenCase> Parts::finish(const Scanner& start) {
  doubts_.finish();
  return assembler_.finish(start);
}

bool Parts::at_answer(const Scanner& s) const {
  if (!at_bare_answer(s)) return false;
  if (empty() && !(assembler_.holds_word() && is_letter(s.peek()))) return false;
  if (!s.at_line_start()) return true;
  const Scanner next = s.next_line();
  if (!row_at(next).fits(row_at(s)) || at_bare_answer(next) || label_at(next) != Label::kNone) {
    return true;
  }
  if (lines_below_value(s) > 1) return false;
  s.fail(s.excerpt() + " could be an answer or a row; put a blank line before the next board");
}

int Parts::lines_below_value(const Scanner& s) const {
  return value_end_ ? s.lines_below(*value_end_) : 2;
}

}  // namespace wsjudge
