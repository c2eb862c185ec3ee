// One case of a problem, ready to be run.
#pragma once

#include <compare>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "judge/engine/runner.h"
#include "judge/function/contract.h"

namespace wsjudge {

class Problem;

// How an answer may differ from the expected one.
struct Leeway {
  Order order = Order::kExact;
  bool order_is_the_statements = false;  // And not a flag's.
  bool several_answers = false;          // The statement seems to allow them.
  auto operator<=>(const Leeway&) const = default;
};

// Only compared, so that the smallest failures are shown.
using CaseSize = std::pair<std::size_t, std::size_t>;

// A case as a pair of files holds it.
struct WrittenPair {
  std::string input, answer;
};

class TestCase final : public Test {
 public:
  // The problem must be owned by a shared_ptr, which this shares.
  TestCase(const Problem& problem, BoundCase bound, Leeway leeway = {});

  const Problem& problem() const { return *problem_; }
  const BoundCase& bound() const { return bound_; }
  const Values& inputs() const { return bound_.inputs; }
  const Json& expected() const { return *bound_.expected; }
  Leeway leeway() const { return leeway_; }

  std::string input() const override;
  bool accepts(std::string_view answer) const override;
  Json actual(std::string_view answer) const;
  WrittenPair written() const;

  // These ask the problem.
  CaseSize size() const;
  bool within_limits() const;
  std::string picture() const;
  std::string explain(const Outcome& failure, double seconds) const;

 private:
  std::shared_ptr<const Problem> problem_;
  BoundCase bound_;
  Leeway leeway_;
};
using CasePtr = std::shared_ptr<const TestCase>;

}  // namespace wsjudge
