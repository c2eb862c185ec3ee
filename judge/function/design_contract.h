// A case is the life of one object of a design class, such as a Trie.
#pragma once

#include "judge/function/contract.h"

namespace wsjudge {

// The inputs are LeetCode's two lists: the names of the calls, with the class first, and a list of
// arguments for each. The answer has each call's result, and null where there is none.
class DesignContract final : public Contract {
 public:
  // `methods` are in the order of the call stub, and a constructor has the class's name. A method
  // that cannot be called has an unsupported result.
  DesignContract(std::string class_name, std::vector<Signature> methods)
      : class_name_(std::move(class_name)), methods_(std::move(methods)) {}

  const std::string& name() const override { return class_name_; }
  CaseShape shape() const override;
  std::string input_name(std::size_t i) const override { return shape().parameters.at(i).name; }
  bool takes_cases_of(const Contract& other) const override;
  BoundCase bind(const Example& example, const std::string& file) const override;
  std::string encode(const Values& inputs) const override;
  bool is_right(const BoundCase& bound, const Json& actual, Order order) const override;
  // A sentence about order could speak of any one method.
  bool returns_a_sequence() const override { return false; }
  std::string picture(const Values& inputs) const override;
  std::string explain(const BoundCase& bound, const Outcome& failure, Order order,
                      bool advises_on_order) const override;

  // Of inputs that fit.
  const Signature& method_at(const Values& inputs, std::size_t step) const;

 private:
  std::string usage() const;
  const Signature* find_method(const Values& inputs, std::size_t step) const;
  std::string call_misfit(const Values& inputs, std::size_t step) const;
  std::size_t first_wrong_step(const BoundCase& bound, const Json& actual, Order order) const;

  std::string class_name_;
  std::vector<Signature> methods_;
};

}  // namespace wsjudge
