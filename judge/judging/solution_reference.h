// A second solution of the user's as the reference, for --against.
#pragma once

#include <memory>

#include "judge/engine/solution_process.h"
#include "judge/function/submission.h"
#include "judge/judging/case_maker.h"

namespace wsjudge {

class SolutionReference final : public Reference {
 public:
  // `contract` is the one by which the submission is called.
  SolutionReference(std::shared_ptr<const Submission> submission,
                    std::shared_ptr<const Contract> contract, Limits limits);

  // An input on which it crashes, asserts or breaks a limit has no answer.
  Value answer(const Values& inputs) override;
  std::optional<Value> answer_large(const Values& inputs) override;
  void confirm(const TestCase& test) override;

  // Why the last input without an answer had none.
  const std::string& last_failure() const { return last_failure_; }

 private:
  std::shared_ptr<const Submission> submission_;
  std::shared_ptr<const Contract> contract_;
  Program program_;
  Runner runner_;
  Oracle oracle_;
  std::string last_failure_;
};

}  // namespace wsjudge
