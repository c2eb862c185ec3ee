// A case is one call of a function.
#pragma once

#include "judge/function/contract.h"

namespace wsjudge {

// Beside values of the parameters' types, the inputs may use two of LeetCode's conventions. After
// a tree, a number names its node with that value. And a function that tells whether a list has a
// cycle gets a second input, the position to which the list's last node links.
class FunctionContract final : public Contract {
 public:
  explicit FunctionContract(Signature signature) : signature_(std::move(signature)) {}

  const Signature& signature() const { return signature_; }

  // A void function is judged on its first argument.
  Type answer_type() const;

  const std::string& name() const override { return signature_.name; }
  CaseShape shape() const override;
  std::string input_name(std::size_t i) const override;
  bool takes_cases_of(const Contract& other) const override;
  BoundCase bind(const Example& example, const std::string& file) const override;
  std::string encode(const Values& inputs) const override;
  Json actual(const BoundCase& bound, std::string_view answer) const override;
  bool is_right(const BoundCase& bound, const Json& actual, Order order) const override;
  bool returns_a_sequence() const override { return signature_.result.is_sequence(); }
  std::string picture(const Values& inputs) const override;
  std::string explain(const BoundCase& bound, const Outcome& failure, Order order,
                      bool advises_on_order) const override;

  // Whether input i is a number that stands for a node of the first.
  bool names_a_node(const Values& inputs, std::size_t i) const;

  // Why input i does not fit, going on from its name; empty if it does.
  std::string input_misfit(const Values& inputs, std::size_t i) const;

 private:
  bool tests_for_cycle() const;
  std::vector<const WrittenValue*> in_parameter_order(const Example& example,
                                                      const std::string& file) const;
  bool is_a_nodes_value(const Json& answer, const Values& inputs) const;

  Signature signature_;
};

}  // namespace wsjudge
