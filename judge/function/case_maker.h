// Where `stress` gets its cases: inputs from a generator, and their answers from a reference.
#pragma once

#include "judge/function/problem.h"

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

  // Inputs that are one step smaller, the boldest first. Steps run out in the end.
  virtual std::vector<Values> smaller(const Values& inputs) = 0;

  Coverage coverage;  // It stays empty if the constraints are not this generator's concern.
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

  std::string name;        // As in "good.cpp".
  std::string why_unable;  // Why the last input without an answer had none.
};

struct CaseMaker {
  std::shared_ptr<Generator> generator;
  std::shared_ptr<Reference> reference;
  ComparisonMode mode;

  // It lacks an answer if the reference has none.
  TestCase make(const Values& inputs) const { return {inputs, reference->answer(inputs), mode}; }
};

}  // namespace wsjudge
