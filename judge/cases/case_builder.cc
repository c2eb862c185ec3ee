#include "judge/cases/case_builder.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/cases/prose.h"
#include "judge/cases/syntax/literal.h"

namespace wsjudge {

void require_few_enough(std::size_t cases, const Cursor& where) {
  if (cases <= kMaxCases) return;
  where.refuse(
      fmt::format("this is past the limit of {} cases in one file; split the file", kMaxCases));
}

Role CaseBuilder::true_role(Role role) const {
  return role == Role::kOutput && is_wrong_answer_ ? Role::kActual : role;
}

std::optional<Label> CaseBuilder::label_here(const Cursor& cursor) const {
  const std::optional<Label> label = label_at(cursor);
  if (!label || !label->is_assigned) return label;
  Cursor value = cursor;
  const bool is_parameter =
      notation_.parameter_named(take_name(value).value_or(Name()).text).has_value();
  const bool is_input = !has_answers() && (is_parameter || !has_whole_inputs());
  return is_input ? std::nullopt : label;
}

void CaseBuilder::open(const Cursor& label) {
  close();
  block_.start = label;
  block_.has_label = true;
}

void CaseBuilder::take_input(Cursor& cursor, const Name& name, Gap gap) {
  if (has_answers()) close();
  if (!is_open()) block_.start = cursor;
  Item item = {cursor, name, gap};
  const std::size_t most_values_in_case = notation_.shape().parameters.size() + 1;
  require_few_enough(examples_.size() + block_.inputs.size() / most_values_in_case, cursor);
  try {
    notation_.take_input(cursor, item, block_.inputs);
  } catch (const ReadError& error) {
    cursor = item.start;
    if (!at_list(cursor) || !skip_literal(cursor)) throw;
    item.fault = error.what();
    block_.inputs.push_back(std::move(item));
  }
}

void CaseBuilder::take_answers(Cursor& cursor) {
  const Cursor start = cursor;
  const Label label = take_label(cursor).value();
  if (!awaits(label.role)) {
    open(start);
    fail(start.error(
        fmt::format("this answer has no input; if there is a case here, {}", kLabelAdvice)));
  }
  if (!has_answers()) cut_inputs(true);
  const std::size_t open_cases = examples_.size() - block_.first_open_case;
  Items& answers = block_.answers.under(true_role(label.role));
  for (Cursor next = cursor;; next = cursor) {
    const Gap gap = skip_separators(next);
    if (next.done() || label_at(next)) return;
    // On a page, the last of a column of answers must not be taken for prose.
    const bool is_in_column = block_.has_label && label.ends_line && gap == Gap::kLineEnd;
    const bool is_wanted = answers.size() < open_cases || is_in_column;
    if (!answers.empty() && !(is_wanted && at_answer(next, notation_))) return;
    cursor = next;
    answers.push_back(take_answer(cursor, true_role(label.role), notation_));
  }
}

void CaseBuilder::take_wrong_answer_title(Cursor& cursor) {
  const Cursor title = cursor;
  cursor.skip_to_line_end();
  Cursor below = cursor;
  const bool has_only_output =
      block_.answers.has(Role::kOutput) && !block_.answers.has(Role::kExpected);
  if (has_only_output && !find_label(below))
    fail(title.error(
        "this says that the output above is wrong; write the right answer after Expected:"));
  is_wrong_answer_ = true;
}

void CaseBuilder::fail(const ReadError& error) {
  if (block_.fault.empty()) block_.fault = error.what();
}

void CaseBuilder::cut_inputs(bool answers_stand_apart) {
  const std::size_t first = examples_.size();
  try {
    if (block_.inputs.empty()) block_.start->refuse("the inputs are missing after this label");
    if (block_.fault.empty()) notation_.add_cases(block_.inputs, answers_stand_apart, examples_);
  } catch (const ReadError& error) {
    block_.are_inputs_uncut = block_.fault.empty();
    fail(error);
  }
  if (block_.has_label && first < examples_.size()) examples_[first].place = block_.start->place();
  std::size_t open = examples_.size();
  while (open > first && !examples_[open - 1].answer) --open;
  block_.first_open_case = open;
}

void CaseBuilder::close() {
  if (!is_open()) return;
  if (!has_answers()) cut_inputs(has_answer_file_ || block_.has_label);
  const Items& answers = block_.answers.right_ones();
  try {
    if (!answers.empty())
      give_answers(answers, answers.back().start,
                   std::span(examples_).subspan(block_.first_open_case));
  } catch (const ReadError& error) {
    fail(error);
  }
  if (!block_.fault.empty()) {
    // An answer in words says more than inputs that do not add up: no edit will mend this case.
    const bool has_unreadable_answer =
        block_.are_inputs_uncut && !answers.empty() && !answers[0].value;
    if (has_unreadable_answer) block_.fault = answers[0].fault;
    examples_.resize(block_.first_open_case);
    examples_.push_back({.place = block_.start->place(), .fault = block_.fault});
  }
  require_few_enough(examples_.size(), *block_.start);
  block_ = {};
}

std::vector<Example> CaseBuilder::finish() && {
  close();
  return std::move(examples_);
}

}  // namespace wsjudge
