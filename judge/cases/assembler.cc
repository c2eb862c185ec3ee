#include "judge/cases/assembler.h"

#include <utility>

#include "judge/base/text.h"

namespace wsjudge {

const AnswerSet::Answers& AnswerSet::of(Role role) const {
  if (role == Role::kExpected) return expected_;
  return role == Role::kOutput ? outputs_ : actual_;
}

void AnswerSet::add(Role role, std::vector<Item> answers) {
  Answers& all = role == Role::kExpected ? expected_ : role == Role::kOutput ? outputs_ : actual_;
  if (!all) all.emplace();
  for (Item& answer : answers) all->push_back(std::move(answer));
}

std::vector<Item> AnswerSet::take_right_ones() {
  Answers right = std::move(expected_ ? expected_ : outputs_);
  *this = {};
  return std::move(right).value_or(std::vector<Item>());
}

Assembler::Assembler(std::string file, const CaseShape& shape,
                     std::optional<std::size_t> answers_in_file)
    : file_(std::move(file)), shape_(shape), answers_in_file_(answers_in_file) {}

void Assembler::take_input(Cursor& cursor, const Name& name, Gap gap) {
  if (is_answering()) end_run();
  notation_of(shape_).take_input(cursor, name, gap, inputs_);
}

void Assembler::add_input(Item input) {
  if (is_answering()) end_run();
  inputs_.push_back(std::move(input));
}

void Assembler::begin_labelled_run(Place input_label) {
  end_run();
  input_label_ = input_label;
}

void Assembler::cut_into_cases(const AnswerSupply& answers) {
  first_case_ = examples_.size();
  notation_of(shape_).add_cases(std::exchange(inputs_, {}), answers, shape_, examples_);
  // A notation may complete the case before the run, rather than add one.
  first_case_ = std::min(*first_case_, examples_.size() - 1);
  if (input_label_) examples_[*first_case_].place = *input_label_;
  if (examples_.size() > kMaxCases) refuse_too_many(examples_[kMaxCases].place);
}

std::size_t Assembler::begin_answers() {
  if (!inputs_.empty()) {
    cut_into_cases({AnswerSupply::Source::kLabel});
    // Earlier cases of the run may have had their answers among their values.
    for (std::size_t i = *first_case_; i + 1 < examples_.size(); ++i) {
      if (examples_[i].answer) first_case_ = i + 1;
    }
  }
  return is_answering() ? examples_.size() - *first_case_ : 0;
}

void Assembler::add_answers(Role role, std::vector<Item> answers, const Cursor& label) {
  const bool takes_no_input = shape_.required == 0 && input_label_;
  if (begin_answers() == 0) {
    if (answers.empty()) return;
    first_case_ = examples_.size();
    examples_.emplace_back().place = label.place();
    if (examples_.size() > kMaxCases) refuse_too_many(label.place());
    if (!takes_no_input) spoil(label.error("this answer has no input before it"));
  }
  if (answers_.has(role) && !answers.empty()) {
    spoil(
        label.error("there are more answers than cases; if one is a correction, write "
                    "Expected: before it"));
  }
  answers_.add(role, std::move(answers));
}

void Assembler::spoil(const ReadError& error) {
  if (begin_answers() == 0) return;
  if (examples_.back().fault.empty()) examples_.back().fault = error.what();
}

// Under one Input label each case has its answer. Otherwise the answers are for the last cases.
void Assembler::give_answers() {
  std::vector<Item> answers = answers_.take_right_ones();
  if (answers.empty()) return;
  const std::size_t cases = examples_.size() - *first_case_;
  if (answers.size() > cases || (input_label_ && answers.size() < cases)) {
    const ReadError error(file_, answers[0].written.place,
                          count_of(answers.size(), "answer") + " for " + count_of(cases, "case"));
    for (std::size_t i = *first_case_; i < examples_.size(); ++i) {
      if (examples_[i].fault.empty()) examples_[i].fault = error.what();
    }
    return;
  }
  std::size_t index = examples_.size() - answers.size();
  for (Item& answer : answers) give_answer(std::move(answer), examples_[index++]);
}

AnswerSupply::Source Assembler::file_or_none() const {
  return answers_in_file_ ? AnswerSupply::Source::kFile : AnswerSupply::Source::kNone;
}

void Assembler::end_run() {
  if (!inputs_.empty()) cut_into_cases({file_or_none()});
  if (is_answering()) give_answers();
  first_case_.reset();
  input_label_.reset();
}

std::vector<Example> Assembler::finish() {
  const bool is_only_run = examples_.empty() && !inputs_.empty();
  if (is_only_run) cut_into_cases({file_or_none(), answers_in_file_.value_or(0)});
  end_run();
  for (Example& example : examples_) {
    if (!example.fault.empty()) continue;
    const std::string missing = notation_of(shape_).what_is_missing(example);
    if (!missing.empty()) example.fault = ReadError(file_, example.place, missing).what();
  }
  return std::move(examples_);
}

void Assembler::check_limit() const {
  const std::size_t most_values = kMaxCases * (shape_.parameters.size() + 1);
  if (inputs_.size() > most_values) refuse_too_many(inputs_.back().written.place);
}

void Assembler::refuse_too_many(Place place) const {
  throw ReadError(file_, place,
                  "this is past the limit of " + std::to_string(kMaxCases) +
                      " cases in one file; split the file");
}

Item faulty_item(const Cursor& where, const ReadError& error, Gap gap) {
  return {{"", nullptr, where.place()}, error.what(), gap};
}

void give_answer(Item answer, Example& example) {
  if (example.fault.empty()) example.fault = std::move(answer.fault);
  if (answer.written.value != nullptr) example.answer = std::move(answer.written);
}

}  // namespace wsjudge
