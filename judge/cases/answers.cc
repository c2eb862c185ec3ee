#include "judge/cases/answers.h"

#include <utility>

#include "judge/base/signals.h"
#include "judge/base/text.h"
#include "judge/cases/assembler.h"
#include "judge/cases/syntax/prose.h"

namespace wsjudge {
namespace {

// Passes a type such as the one in `(boolean) true`.
void skip_cast(Cursor& cursor) {
  Cursor ahead = cursor;
  if (!ahead.take('(') || at_scalar(ahead) || ahead.take_while(is_letter).empty()) return;
  ahead.skip("[]");
  if (!ahead.take(')')) return;
  ahead.skip(" ");
  cursor = ahead;
}

// After an answer may come a label, a new sentence, a remark in parentheses, a comment, or a comma
// and words that mention no value.
void skip_remark(Cursor& cursor, Role role) {
  cursor.skip(" *`");
  Cursor next = cursor;
  next.skip(" *`.,;|)");
  while (next.take("\\n")) next.skip(" ");
  const std::string_view marks = next.since(cursor);
  const bool is_remark = next.at_line_end() || next.at("(");
  if (!is_remark && label_at(next)) {
    cursor = next;
    return;
  }
  if (role == Role::kOutput && !next.at("\n") && is_correction(next)) {
    next.refuse("this corrects the output; write the right answer after Expected:");
  }
  const bool ends_sentence = contains(marks, ". ") || contains(marks, "。");
  if (!is_remark && ends_sentence) {
    cursor = next;
    return;
  }
  const bool is_reason = !marks.empty() && is_sentence(next) && !mentions_value(next);
  if (!is_remark && !is_reason) {
    cursor.refuse(cursor.excerpt() + " follows the answer, but only one value can be judged");
  }
  const std::optional<Cursor> label = next.at("(") ? find_case_label(next) : std::nullopt;
  if (label) {
    cursor = *label;
  } else {
    cursor.skip_to_line_end();
  }
}

// An answer file may have several answers on a line, as in `1 0 1`.
std::optional<Item> take_answer_before_another(Cursor& cursor, const Notation& notation) try {
  Cursor ahead = cursor;
  SharedJson value = notation.take_answer(ahead);
  if (!ahead.at(" ,;")) return std::nullopt;
  ahead.skip(" ,;");
  if (ahead.at_line_end()) return std::nullopt;
  Cursor after_next = ahead;
  notation.take_answer(after_next);
  const Place place = std::exchange(cursor, ahead).place();
  return Item{{"", std::move(value), place}, ""};
} catch (const ReadError&) {
  return std::nullopt;
}

bool may_hold_several(Cursor line) {
  if (!skip_literal(line)) line.take_while(is_alnum);
  return line.at(" ,;");
}

// An explanation in an answer file runs up to the next line that is a label or one value.
void skip_explanation(Cursor& cursor) {
  for (cursor = cursor.next_line(); !cursor.done(); cursor = cursor.next_line()) {
    Cursor line = cursor.glimpse();
    line.skip(" ");
    if (label_at(line) || (!line.done() && !is_sentence(line))) return;
  }
}

}  // namespace

Item take_answer(Cursor& cursor, Role role, const Notation& notation) {
  skip_cast(cursor);
  const Cursor start = cursor;
  try {
    SharedJson value = notation.take_answer(cursor);
    skip_remark(cursor, role);
    return {{"", std::move(value), start.place()}, ""};
  } catch (const ReadError& error) {
    cursor = start;
    skip_literal(cursor);
    cursor.skip_to_line_end();
    return faulty_item(start, error);
  }
}

std::vector<Item> read_answers(const Document& document, const Notation& notation) {
  AnswerSet answers;
  Role role = Role::kOutput;
  bool is_wrong_answer = false;
  std::size_t count = 0;
  for (Cursor cursor(document);;) {
    check_interrupt();
    do {
      cursor.skip(",;*`");
      cursor.skip_gap();
    } while (cursor.at(",;*`"));
    if (cursor.done()) return answers.take_right_ones();
    const std::optional<Label> label = take_label(cursor);
    if (label && is_answer(label->role)) role = label->role;
    if (label && label->role == Role::kExplanation) skip_explanation(cursor);
    if (label && label->role == Role::kMetadata) cursor.skip_to_line_end();
    if (label) continue;
    if (!at_literal(cursor) && is_wrong_answer_title(cursor)) {
      is_wrong_answer = true;
      cursor.skip_to_line_end();
      continue;
    }
    if (++count > 2 * kMaxCases) cursor.refuse("there are more answers than a file may have cases");
    std::optional<Item> answer;
    if (may_hold_several(cursor)) answer = take_answer_before_another(cursor, notation);
    std::vector<Item> one;
    one.push_back(answer ? std::move(*answer) : take_answer(cursor, role, notation));
    answers.add(is_wrong_answer && role == Role::kOutput ? Role::kActual : role, std::move(one));
  }
}

}  // namespace wsjudge
