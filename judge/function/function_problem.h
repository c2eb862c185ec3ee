// A case is one call of a function.
#pragma once

#include "judge/function/problem.h"

namespace wsjudge {

// Beside values of the parameters' types, the inputs may use two of LeetCode's conventions. After
// a tree, a number names its node with that value. And a function that tells whether a list has a
// cycle gets a second input, the position to which the list's last node links.
class FunctionProblem : public Problem {
 public:
  // Without a notation of its own, its values are plain literals.
  explicit FunctionProblem(const Signature& function,
                           std::shared_ptr<const Notation> own = nullptr);

  bool takes_cases_of(const Problem& other) const override;
  ComparisonMode mode_for(std::string_view statement) const override;
  TestCase bind(const Example& example, const std::string& file) const override;
  std::string encode(const Values& inputs) const override;
  Json actual(const TestCase& test, std::string_view answer) const override;
  bool accepts(const TestCase& test, std::string_view answer) const override;
  std::string explain(const CaseResult& failure, const Hints& hints, double seconds) const override;

  // Why input i does not fit, going on from its name; empty if it does.
  std::string input_misfit(const Values& inputs, std::size_t i) const;

  const Signature signature;

  // If it is set, it decides which answers are right. Set it before any case is read.
  std::function<bool(const TestCase&, const Json& actual)> checker;

 private:
  // Whether input i is a number that stands for a node of the first.
  bool names_a_node(const Values& inputs, std::size_t i) const;
  bool is_a_nodes_value(const Json& answer, const Values& inputs) const;
  std::vector<WrittenValue> in_parameter_order(const Example& example,
                                               const std::string& file) const;
};

}  // namespace wsjudge
