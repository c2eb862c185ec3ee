// Where `stress` gets its cases: inputs from a generator, and their answers from a reference.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/judging/problem.h"

namespace wsjudge {

struct LargeInput {
  Values inputs;
  std::string description;  // As in "nums has 100000 items (rising)".
};

// What a generator knows of the legal inputs, and how much of them it has covered.
struct Coverage {
  std::string largest;        // The size of its largest input so far.
  bool has_made_all = false;  // The constraints allow no more.
  bool has_constraints = false;
  std::vector<std::string> unread;  // Lines of the constraints.
  bool may_lack_powers = false;     // They have a number such as 105, and no power.
};

// A seed always gives the same inputs, small ones first.
class Generator {
 public:
  virtual ~Generator() = default;

  // Nothing once it has no new input left.
  virtual std::optional<Values> next() = 0;

  // A few inputs of the largest legal size, and then nothing.
  virtual std::optional<LargeInput> next_large() { return std::nullopt; }

  // Nothing if the constraints are not this generator's concern.
  virtual std::optional<Coverage> coverage() const { return std::nullopt; }

  // Inputs that are one step smaller, the boldest first. Steps run out in the end.
  virtual std::vector<Values> smaller(const Values& inputs) = 0;
};

class Reference {
 public:
  virtual ~Reference() = default;

  // Null if it has none, and then the input is no case.
  virtual Value answer(const Values& inputs) = 0;

  // Likewise, but with more time. Nothing if it refuses the input, and null if it is too slow.
  virtual std::optional<Value> answer_large(const Values& inputs) { return answer(inputs); }

  // Checks its answer again, and throws if that does not hold.
  virtual void confirm(const TestCase& test) = 0;
};

struct CaseMaker {
  const Problem& problem;
  std::unique_ptr<Generator> generator;
  std::unique_ptr<Reference> reference;
  Leeway leeway;
  std::vector<CasePtr> examples;  // The user's. Their inputs are tried first.

  std::size_t fewest_inputs = 0;  // For a pass.

  // Null if the reference has no answer.
  CasePtr make(Values inputs) const {
    Value answer = reference->answer(inputs);
    if (!answer) return nullptr;
    return std::make_shared<const TestCase>(
        problem, BoundCase{std::move(inputs), std::move(answer)}, leeway);
  }
};

}  // namespace wsjudge
