#include "judge/cases/answers.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/signals.h"
#include "judge/cases/prose.h"
#include "judge/cases/syntax/literal.h"

namespace wsjudge {
namespace {

// As in `(from zero)`, or the type in `(boolean) true`.
bool take_parenthesis(Cursor& cursor) {
  Cursor line = cursor.glimpse();
  if (!line.take('(') || !line.at_letter() || at_literal(line)) return false;
  while (!line.done() && !line.take(')')) line.advance();
  cursor.advance_bytes(line.since(cursor).size());
  return true;
}

bool take_mark_after_value(Cursor& cursor) {
  Cursor next = cursor;
  next.advance();
  const bool is_full_stop = cursor.at(".") && !is_digit(next.peek());
  if (!is_full_stop && !cursor.at("*>"))
    return cursor.take("->") || cursor.take("=>") || take_parenthesis(cursor);
  cursor = next;
  return true;
}

// Such as `(should be 4)` on the line of an output, or `Correct: 4` on the next.
std::optional<Cursor> find_correction(Cursor cursor, const Json& output, const Notation& notation) {
  const auto offers_another = [&](const Cursor& words) {
    return std::ranges::any_of(values_in(words.glimpse()), [&](const Item& item) {
      return *item.value != output && notation.shape().answer.fits(*item.value);
    });
  };
  const auto is_said_at = [&](Cursor words) {
    return words.take("should") || words.take("expect") || words.take("correct") ||
           words.take("应该") || words.take("正确");
  };
  for (const Cursor start = cursor;
       !cursor.at("\n") && cursor.since(start).size() < kLookaheadBytes; skip_token(cursor)) {
    if (label_in_prose(cursor) && cursor.previous() != '(') return std::nullopt;
    const bool says_wrong = cursor.previous() == '(' && Cursor(cursor).take("wrong");
    if (says_wrong || (is_said_at(cursor) && offers_another(cursor))) return cursor;
  }
  const bool is_next_line = !cursor.next_line().at_line_end();
  cursor.skip(" \n#/");
  if (label_in_prose(cursor)) return std::nullopt;
  Cursor value = cursor;
  const std::optional<Name> name = take_name(value);
  const bool has_unknown_label = is_next_line && name && name->has_colon &&
                                 !notation.parameter_named(name->text) &&
                                 !contains_any(lower_case(name->text), {"expla", "解释"}) &&
                                 skip_literal(value) && value.at_line_end();
  if ((is_said_at(cursor) || has_unknown_label) && offers_another(cursor)) return cursor;
  return std::nullopt;
}

// After an answer may come a label, a new sentence, a remark in parentheses, a comment, or a comma
// and words that mention no value.
void skip_remark(Cursor& cursor) {
  Cursor next = cursor;
  next.skip(" *`.,;|");
  const std::string_view marks = next.since(cursor);
  const bool ends_sentence = contains_any(marks, {". ", "。"});
  if (ends_sentence || next.at_text("\\n") || label_at(next)) return;
  const bool is_reason = next.at_letter() && values_in(next.glimpse()).empty();
  if (!next.at_line_end() && !next.at("(/") && !is_reason) {
    cursor.refuse(cursor.excerpt() +
                  " follows the answer, but only one value can be judged; an "
                  "answer in two parts is not supported");
  }
  Cursor label = cursor.glimpse();
  find_label(label);
  cursor.advance_bytes(label.since(cursor).size());
}

// An answer file may have several answers on a line, as in `1 0 1`.
Item take_answer_in_file(Cursor& cursor, Role role, const Notation& notation) {
  Cursor next = cursor;
  if (!skip_literal(next)) next.take_while(is_alnum);
  const Cursor end = next;
  next.skip(" ,;");
  if (end.at("\n") || !at_answer(next, notation)) return take_answer(cursor, role, notation);
  Cursor alone = cursor.up_to(end);
  cursor = next;
  return take_answer(alone, role, notation);
}

}  // namespace

Gap skip_separators(Cursor& cursor) {
  int line_ends = 0;
  for (;;) {
    cursor.skip(" ,;|`");
    const bool starts_line = line_ends != 0 || cursor.previous() == '\n';
    if (cursor.take('\n') || cursor.take("\\n")) {
      ++line_ends;
    } else if (!cursor.take_comment() && !cursor.take("*/") && !cursor.take("**") &&
               (starts_line || !take_mark_after_value(cursor))) {
      return static_cast<Gap>(std::min(line_ends, 2));
    }
  }
}

bool at_answer(Cursor cursor, const Notation& notation) try {
  return notation.shape().answer.fits(*notation.take_answer(cursor));
} catch (const ReadError&) {
  return false;
}

Item take_answer(Cursor& cursor, Role role, const Notation& notation) {
  if (take_parenthesis(cursor)) cursor.skip(" ");
  Item answer = {cursor};
  try {
    const Value value = notation.take_answer(cursor);
    const std::optional<Cursor> correction =
        role == Role::kOutput ? find_correction(cursor, *value, notation) : std::nullopt;
    if (correction)
      correction->refuse(
          "this may correct the output; write the right answer after Expected:, and a new case "
          "after Input:");
    skip_remark(cursor);
    answer.value = value;
  } catch (const ReadError& error) {
    answer.fault = error.what();
    cursor = answer.start;
    skip_literal(cursor);
    cursor.skip_to_line_end();
  }
  return answer;
}

void give_answers(const Items& answers, const Cursor& end, std::span<Example> examples) {
  if (answers.size() != examples.size()) {
    // What could not be read is the likely reason.
    for (const Example& example : examples) {
      if (!example.fault.empty()) throw ReadError(example.fault);
    }
    const auto faulty = std::ranges::find(answers, nullptr, &Item::value);
    if (faulty != answers.end()) throw ReadError(faulty->fault);
    const bool are_fewer = answers.size() < examples.size();
    const bool may_be_count = are_fewer && examples[0].inputs.at(0).value->is_number();
    (are_fewer ? end : answers[examples.size()].start)
        .refuse(fmt::format("there are {} answers than cases: {} for {}{}",
                            are_fewer ? "fewer" : "more", count_of(answers.size(), "answer"),
                            count_of(examples.size(), "case"),
                            may_be_count ? std::string("; ") + kCountAdvice : ""));
  }
  for (std::size_t i = 0; i < examples.size(); ++i) {
    Example& example = examples[i];
    const Item& answer = answers[i];
    if (!example.fault.empty()) continue;
    example.fault = answer.fault;
    if (answer.value && example.answer && *example.answer->value != *answer.value) {
      example.fault = answer.start
                          .error(
                              "this answer differs from the one with the input, or in "
                              "another answer file")
                          .what();
    }
    example.answer = answer.written();
  }
}

void give_answers(const Document& answers, const Notation& notation, std::span<Example> examples) {
  AnswerSet set;
  Role role = Role::kOutput;
  bool is_wrong_answer = false;
  Cursor cursor(answers);
  for (skip_separators(cursor); !cursor.done(); skip_separators(cursor)) {
    check_interrupt();
    if (const std::optional<Label> label = take_label(cursor)) {
      if (is_answer(label->role)) role = label->role;
      if (label->role == Role::kWrongAnswer) is_wrong_answer = true;
    } else if (has_several_words(cursor) && !at_answer(cursor, notation)) {
      cursor.skip_to_line_end();  // If it was meant as an answer, they do not add up.
    } else {
      Items& items = set.under(is_wrong_answer && role == Role::kOutput ? Role::kActual : role);
      if (items.size() > examples.size()) break;
      items.push_back(take_answer_in_file(cursor, role, notation));
    }
  }
  give_answers(set.right_ones(), cursor, examples);
  for (Example& example : examples) example.answer_file = answers.file();
}

}  // namespace wsjudge
