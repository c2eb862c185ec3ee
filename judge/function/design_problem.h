// A case is the life of one object of a design class, such as a Trie.
#pragma once

#include "judge/function/problem.h"

namespace wsjudge {

// The inputs are LeetCode's two lists: the names of the calls, with the class first, and a list of
// arguments for each. The answer has each call's result, and null where there is none.
class DesignProblem final : public Problem {
 public:
  // `methods` are in the order of the call stub, so a constructor is first, with the class's name.
  // A method that cannot be called has an unsupported result.
  explicit DesignProblem(std::vector<Signature> methods);

  bool takes_cases_of(const Problem& other) const override;
  TestCase bind(const Example& example, const std::string& file) const override;
  std::string encode(const Values& inputs) const override;
  bool accepts(const TestCase& test, std::string_view answer) const override;
  std::string explain(const CaseResult& failure, const Hints& hints, double seconds) const override;

  // Of inputs that fit.
  const Signature& method_at(const Values& inputs, std::size_t step) const {
    return *find_method(inputs, step);
  }

 private:
  const Signature* find_method(const Values& inputs, std::size_t step) const;
  std::string call_misfit(const Values& inputs, std::size_t step) const;
  std::size_t first_wrong_step(const TestCase& test, const Json& actual) const;

  std::vector<Signature> methods_;
};

}  // namespace wsjudge
