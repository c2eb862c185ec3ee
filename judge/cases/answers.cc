#include "judge/cases/answers.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/cases/prose.h"

namespace wsjudge {
namespace {

// As in `(from zero)`, or the type in `(boolean) true`.
bool take_parenthesis(Cursor& cursor) {
  Cursor line = cursor.glimpse();
  if (!line.take('(') || !line.at_letter() || at_literal(line)) return false;
  while (!line.done() && !line.take(')')) line.advance();
  cursor.move_to(line);
  return true;
}

bool take_mark_after_value(Cursor& cursor) {
  return cursor.take('*') || cursor.take('>') || (!cursor.next().at_digit() && cursor.take('.')) ||
         cursor.take_any({"->", "=>"}) || take_parenthesis(cursor);
}

// Throws at `(should be 4)` on the line of an output, and at `Correct: 4` on the next.
void refuse_correction(const Cursor& end, const Json& output, const Notation& notation) {
  const auto check = [&](Cursor words, bool has_unknown_label) {
    const Cursor start = words;
    const bool says_wrong = words.previous() == '(' && words.take("wrong");
    const bool corrects =
        has_unknown_label || words.take_any({"should", "expect", "correct", "应该", "正确"});
    const auto is_another = [&](const Item& item) {
      return *item.value != output && notation.shape.answer.fits(*item.value);
    };
    if (says_wrong || (corrects && std::ranges::any_of(values_in(words.glimpse()), is_another)))
      start.refuse(
          "this may correct the output; write the right answer after Expected:, and a new case "
          "after Input:");
  };
  for (Cursor words = end.glimpse(); !words.done(); skip_token(words)) {
    if (label_in_prose(words) && words.previous() != '(') return;
    check(words, false);
  }

  const Cursor below = end.next_line().after(" \n#/");
  Cursor value = below;
  const Name name = take_name(value);
  const bool has_unknown_label = !end.next_line().at_line_end() && name.has_colon &&
                                 !notation.parameter_named(name.text) &&
                                 !contains_any(lower_case(name.text), {"expla", "解释"}) &&
                                 skip_literal(value) && value.at_line_end();
  if (!label_in_prose(below)) check(below, has_unknown_label);
}

// After an answer may come a label, a new sentence, a remark in parentheses, a comment, or a comma
// and words that mention no value.
void skip_remark(Cursor& cursor) {
  const Cursor next = cursor.after(" *`.,;|");
  const bool ends_sentence = contains_any(next.since(cursor), {". ", "。"});
  if (ends_sentence || next.at_text("\\n") || label_at(next)) return;
  const bool is_reason = next.at_letter() && values_in(next.glimpse()).empty();
  if (!next.at_line_end() && !next.at("(/") && !is_reason) {
    cursor.refuse(cursor.excerpt() +
                  " follows the answer, but only one value can be judged; an answer in two parts "
                  "is not supported");
  }
  cursor.move_to(next_label(cursor.glimpse()));
}

}  // namespace

Gap skip_separators(Cursor& cursor) {
  int line_ends = 0;
  for (;;) {
    cursor.skip_gap(" ,;|`");
    const bool starts_line = line_ends != 0 || cursor.previous() == '\n';
    if (cursor.take_any({"\n", "\\n"})) {
      ++line_ends;
    } else if (!cursor.take_any({"*/", "**"}) && (starts_line || !take_mark_after_value(cursor))) {
      return static_cast<Gap>(std::min(line_ends, 2));
    }
  }
}

bool at_answer(Cursor cursor, const Notation& notation) try {
  return notation.shape.answer.fits(notation.take_answer(cursor));
} catch (const ReadError&) {
  return false;
}

Item take_answer(Cursor& cursor, Role role, const Notation& notation, bool is_in_file) {
  if (take_parenthesis(cursor)) cursor.skip(" ");
  Item answer = {cursor};
  try {
    const Value value = make_value(notation.take_answer(cursor));
    const bool shares_line =
        is_in_file && !cursor.at("\n") && at_answer(cursor.after(" ,;"), notation);
    if (!shares_line && role == Role::kOutput) refuse_correction(cursor, *value, notation);
    if (!shares_line) skip_remark(cursor);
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
    throw_any_fault(examples);
    throw_any_fault(answers);
    const std::string counts =
        fmt::format("answers than cases: {} for {}", count_of(answers.size(), "answer"),
                    count_of(examples.size(), "case"));
    if (answers.size() > examples.size())
      answers[examples.size()].start.refuse("there are more " + counts);
    const bool may_be_count = examples[0].inputs.at(0).value->is_number();
    end.refuse("there are fewer " + (may_be_count ? counts + "; " + kCountAdvice : counts));
  }
  for (std::size_t i = 0; i < examples.size(); ++i) {
    Example& example = examples[i];
    const Item& answer = answers[i];
    if (example.fault.empty()) example.fault = answer.fault;
    if (example.fault.empty() && example.answer && *example.answer->value != *answer.value)
      example.fault = answer.start.fault(
          "this answer differs from the one with the input, or in another answer file");
    example.answer = answer.written();
    example.answer_file = end.document().file;
  }
}

void give_answers(const Document& file, const Notation& notation, std::span<Example> examples) {
  AnswersByRole answers;
  Role role = Role::kOutput;
  Cursor cursor(file);
  for (skip_separators(cursor); !cursor.done(); skip_separators(cursor)) {
    if (const Label label = take_label(cursor)) {
      if (is_answer(label.role)) role = label.role;
      if (label.role == Role::kWrongAnswer)
        answers.try_emplace(Role::kExpected);  // No output counts.
    } else if (has_several_words(cursor) && !at_answer(cursor, notation)) {
      cursor.skip_to_line_end();  // If it was meant as an answer, they do not add up.
    } else {
      Items& items = answers[role];
      if (items.size() > examples.size()) break;
      items.push_back(take_answer(cursor, role, notation, true));
    }
  }
  give_answers(answers.right_ones(), cursor, examples);
}

}  // namespace wsjudge
