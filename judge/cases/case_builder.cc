#include "judge/cases/case_builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <span>

namespace wsjudge {

void require_few_enough(std::size_t cases, const Cursor& where) {
  if (cases > kMaxCases)
    where.refuse(
        fmt::format("this is past the limit of {} cases in one file; split the file", kMaxCases));
}

Label CaseBuilder::label_or_none(const Cursor& cursor) const {
  const Label label = label_at(cursor);
  const bool is_input = label.is_assigned && !has_answers() &&
                        (notation_.parameter_named(name_at(cursor).text) || !has_whole_inputs());
  return is_input ? Label() : label;
}

void CaseBuilder::open() {
  close();
  block_ = {cursor_, true};
}

void CaseBuilder::take_input(const Name& name, Gap gap) {
  if (has_answers()) close();
  if (!block_.start) block_.start = cursor_;
  Item item = {cursor_, name, gap};
  const std::size_t most_values_in_case = notation_.shape.parameters.size() + 1;
  require_few_enough(examples_.size() + block_.inputs.size() / most_values_in_case, cursor_);
  try {
    notation_.take_input(cursor_, item, block_.inputs);
  } catch (const ReadError& error) {
    cursor_ = item.start;
    if (!at_list(cursor_) || !skip_literal(cursor_)) throw;
    item.fault = error.what();
    block_.inputs.push_back(item);
  }
}

void CaseBuilder::take_answers() {
  const Label label = label_at(cursor_);
  if (!awaits(label.role)) {
    open();
    fail(cursor_.fault("this answer has no input; if there is a case here, " + kLabelAdvice));
  }
  take_label(cursor_);
  if (!has_answers()) cut_inputs(true);
  const Role role = true_role(label.role);
  Items& answers = block_.answers[role];
  for (;;) {
    Cursor next = cursor_;
    const Gap gap = skip_separators(next);
    if (next.done() || label_at(next)) return;
    // On a page, the last of a column of answers must not be taken for prose.
    const bool is_in_column = block_.has_label && label.ends_line && gap == Gap::kLineEnd;
    const bool is_wanted =
        block_.first_open_case + answers.size() < examples_.size() || is_in_column;
    if (!answers.empty() && !(is_wanted && at_answer(next, notation_))) return;
    cursor_ = next;
    answers.push_back(take_answer(cursor_, role, notation_));
  }
}

void CaseBuilder::take_wrong_answer_title() {
  const bool has_only_output = block_.answers.contains(Role::kOutput) && awaits(Role::kExpected);
  if (has_only_output && next_label(cursor_.next_line()).done())
    fail(cursor_.fault(
        "this says that the output above is wrong; write the right answer after Expected:"));
  cursor_.skip_to_line_end();
  is_wrong_answer_ = true;
}

void CaseBuilder::fail(const std::string& fault) {
  if (block_.fault.empty()) block_.fault = fault;
}

void CaseBuilder::cut_inputs(bool answers_stand_apart) {
  const std::size_t first = examples_.size();
  try {
    if (block_.inputs.empty()) block_.start->refuse("the inputs are missing after this label");
    if (block_.fault.empty())
      notation_.add_cases(std::move(block_.inputs), answers_stand_apart, examples_);
  } catch (const ReadError& error) {
    fail(error.what());
  }
  if (block_.has_label && first < examples_.size()) examples_[first].place = block_.start->place();
  std::size_t open = examples_.size();
  while (open > first && !examples_[open - 1].answer) --open;
  block_.first_open_case = open;
}

void CaseBuilder::close() {
  if (!block_.start) return;
  if (!has_answers()) cut_inputs(has_answer_file_ || block_.has_label);
  const Items& answers = block_.answers.right_ones();
  try {
    if (!answers.empty())
      give_answers(answers, answers.back().start,
                   std::span(examples_).subspan(block_.first_open_case));
  } catch (const ReadError& error) {
    // An answer in words says more than inputs that do not add up: no edit will mend this case.
    if (!answers[0].value) block_.fault.clear();
    fail(error.what());
  }
  if (!block_.fault.empty()) {
    examples_.resize(block_.first_open_case);
    examples_.push_back({.place = block_.start->place(), .fault = block_.fault});
  }
  require_few_enough(examples_.size(), *block_.start);
  block_ = {};
}

Reading CaseBuilder::finish() {
  close();
  std::ranges::move(examples_, std::back_inserter(prose_.examples));
  std::ranges::stable_sort(prose_.examples, {}, [](const Example& one) { return one.place.line; });
  return std::move(prose_);
}

}  // namespace wsjudge
