// Gathers the inputs and answers of a text, in the order in which they stand, into cases.
#pragma once

#include <optional>
#include <vector>

#include "judge/cases/answers.h"
#include "judge/cases/notation.h"

namespace wsjudge {

inline constexpr std::size_t kMaxCases = 1'100'000;  // In one file.

// Throws if there are more than kMaxCases.
void require_few_enough(std::size_t cases, const Cursor& where);

// One block is open at a time. It has the inputs of one case or several, and then their answers.
class CaseBuilder {
 public:
  CaseBuilder(const Notation& notation, bool has_answer_file)
      : notation_(notation), has_answer_file_(has_answer_file) {}

  Items& inputs() { return block_.inputs; }
  bool is_open() const { return block_.start.has_value(); }
  bool has_answers() const { return !block_.answers.empty(); }
  bool has_whole_inputs() const { return notation_.whole_items(block_.inputs) != 0; }

  // Whether the open block has had no answer with such a label yet.
  bool awaits(Role role) const { return is_open() && !block_.answers.has(true_role(role)); }

  // The label here, unless it is the name of an input, as in `Input: input = 1, result = 2`.
  std::optional<Label> label_here(const Cursor& cursor) const;

  // Opens a block at its `Input` label.
  void open(const Cursor& label);

  // A list that cannot be read spoils only its own case. Throws at any other such value.
  void take_input(Cursor& cursor, const Name& name, Gap gap);

  // Reads the label of an answer and the answers after it.
  void take_answers(Cursor& cursor);

  // Below this title, an output is no answer.
  void take_wrong_answer_title(Cursor& cursor);

  // The open block becomes one case with this fault.
  void fail(const ReadError& error);

  void close();
  std::vector<Example> finish() &&;

 private:
  struct Block {
    std::optional<Cursor> start;
    bool has_label = false;
    bool are_inputs_uncut = false;  // They make no whole cases.
    Items inputs;
    std::size_t first_open_case = 0;  // Once the inputs are cut: the first that lacks an answer.
    AnswerSet answers;
    std::string fault;
  };

  Role true_role(Role role) const;
  void cut_inputs(bool answers_stand_apart);

  const Notation& notation_;
  bool has_answer_file_;
  bool is_wrong_answer_ = false;
  Block block_;
  std::vector<Example> examples_;
};

}  // namespace wsjudge
