// Where `stress` gets its cases: inputs from a generator, and their answers from a reference.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "judge/judging/problem.h"

namespace wsjudge {

// A seed always gives the same inputs, small ones first.
class Generator {
 public:
  virtual ~Generator() = default;

  // Nothing once it has no new input left.
  virtual std::optional<Values> next() = 0;

  // Inputs that are one step smaller, the boldest first. Steps run out in the end.
  virtual std::vector<Values> smaller(const Values& inputs) = 0;
};

class Reference {
 public:
  virtual ~Reference() = default;

  // Null if it has none, and then the input is no case.
  virtual Value answer(const Values& inputs) = 0;

  // Checks its answer again, and throws if that does not hold.
  virtual void confirm(const TestCase& test) = 0;
};

struct CaseMaker {
  const Problem& problem;
  std::unique_ptr<Generator> generator;
  std::unique_ptr<Reference> reference;
  Leeway leeway;
  std::vector<CasePtr> examples;  // The user's. Their inputs are tried first.

  // Null if the reference has no answer.
  CasePtr make(Values inputs) const {
    Value answer = reference->answer(inputs);
    if (!answer) return nullptr;
    return std::make_shared<const TestCase>(
        problem, BoundCase{std::move(inputs), std::move(answer)}, leeway);
  }
};

}  // namespace wsjudge
