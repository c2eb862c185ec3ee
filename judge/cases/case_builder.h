// Gathers the inputs and answers of a text, in the order in which they stand, into cases.
#pragma once

#include <optional>
#include <string>

#include "judge/cases/answers.h"

namespace wsjudge {

inline constexpr std::size_t kMaxCases = 1'100'000;  // In one file.

// Throws if there are more than kMaxCases.
void require_few_enough(std::size_t cases, const Cursor& where);

// The readers of pages and of plain values are built on this. One block is open at a time. It has
// the inputs of one case or several, and then their answers.
class CaseBuilder {
 public:
  CaseBuilder(const Document& document, const Notation& notation, bool has_answer_file)
      : cursor_(document), notation_(notation), has_answer_file_(has_answer_file) {}

 protected:
  struct Block {
    std::optional<Cursor> start;  // None while no block is open.
    bool has_label = false;
    Items inputs;
    std::size_t first_open_case = 0;  // Once the inputs are cut: the first that lacks an answer.
    AnswersByRole answers;
    std::string fault;
  };

  bool has_answers() const { return !block_.answers.empty(); }
  bool has_whole_inputs() const { return block_.inputs.size() >= notation_.shape.required; }
  // Whether the open block has had no answer with such a label yet.
  bool awaits(Role role) const { return block_.start && !block_.answers.contains(true_role(role)); }

  // The label there, unless it is the name of an input, as in `Input: input = 1, result = 2`.
  Label label_or_none(const Cursor& cursor) const;

  // Opens a block at the label here.
  void open();
  // A list that cannot be read spoils only its own case. Throws at any other such value.
  void take_input(const Name& name, Gap gap);
  // Reads the label of an answer and the answers after it.
  void take_answers();
  // Below this title, an output is no answer.
  void take_wrong_answer_title();
  // The open block becomes one case with this fault.
  void fail(const std::string& fault);
  void close();

  // The cases that were read, and those that stand in the prose, in the order of their lines.
  Reading finish();

  Cursor cursor_;
  const Notation& notation_;
  Block block_;
  Examples examples_;
  Reading prose_;

 private:
  Role true_role(Role role) const {
    return role == Role::kOutput && is_wrong_answer_ ? Role::kActual : role;
  }
  void cut_inputs(bool answers_stand_apart);

  bool has_answer_file_;
  bool is_wrong_answer_ = false;
};

}  // namespace wsjudge
