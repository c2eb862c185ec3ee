// Joins inputs and answers into cases, and decides which of several answers counts.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/cases/notation.h"

namespace wsjudge {

// The answers that are written for one run of inputs, under any labels.
class AnswerSet {
 public:
  bool has(Role role) const { return of(role).has_value(); }
  bool empty() const { return !outputs_ && !expected_ && !actual_; }
  void add(Role role, std::vector<Item> answers);

  // The expected answers if there is such a label, even an empty one, or else the outputs.
  std::vector<Item> take_right_ones();

 private:
  using Answers = std::optional<std::vector<Item>>;
  const Answers& of(Role role) const;

  Answers outputs_;
  Answers expected_;
  Answers actual_;
};

// A run is the inputs between two labels, with the answers that follow them. It is one case, or
// several in LeetCode's console form.
class Assembler {
 public:
  // `answers_in_file` is how many answers the text's answer file has, if there is one.
  Assembler(std::string file, const CaseShape& shape, std::optional<std::size_t> answers_in_file);

  const std::string& file() const { return file_; }
  const CaseShape& shape() const { return shape_; }
  bool empty() const { return examples_.empty() && inputs_.empty(); }

  // The inputs of the open run, until its answers begin.
  const std::vector<Item>& inputs() const { return inputs_; }
  bool is_under_input_label() const { return input_label_.has_value() && !is_answering(); }
  bool is_answering() const { return first_case_.has_value(); }
  bool has_answer(Role role) const { return answers_.has(role); }

  // Each of these ends the open run if its answers have begun.
  void take_input(Cursor& cursor, const Name& name, Gap gap);
  void add_input(Item input);

  void begin_labelled_run(Place input_label);
  void end_run();

  // Cuts the run's inputs into cases, and returns how many answers they need.
  std::size_t begin_answers();
  void add_answers(Role role, std::vector<Item> answers, const Cursor& label);

  // Makes the run's last case unusable.
  void spoil(const ReadError& error);

  // Throws if the open run alone is past the limit on cases, so that it need not be read to its
  // end.
  void check_limit() const;

  std::vector<Example> finish();

 private:
  void cut_into_cases(const AnswerSupply& answers);
  AnswerSupply::Source file_or_none() const;
  void give_answers();
  void refuse_too_many(Place place) const;

  std::string file_;
  const CaseShape& shape_;
  std::optional<std::size_t> answers_in_file_;
  std::vector<Example> examples_;

  std::optional<Place> input_label_;
  std::vector<Item> inputs_;
  std::optional<std::size_t> first_case_;  // Of the run, once its answers have begun.
  AnswerSet answers_;
};

// An item that stands for a value which could not be read.
Item faulty_item(const Cursor& where, const ReadError& error, Gap gap = Gap::kSameLine);

// Gives the case this answer, or else its fault.
void give_answer(Item answer, Example& example);

}  // namespace wsjudge
