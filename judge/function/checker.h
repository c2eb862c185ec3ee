// The user's own judge of answers: bool check(inputs..., expected, got).
#pragma once

#include "judge/engine/solution_process.h"
#include "judge/function/function_contract.h"
#include "judge/function/submission.h"

namespace wsjudge {

// Whatever goes wrong with a checker is a std::runtime_error, and never the solution's verdict.
class Checker {
 public:
  Checker(const fs::path& file, const Contract& checked, const CompileOptions& options,
          Limits limits);

  bool accepts(const BoundCase& bound, const Json& actual);

 private:
  FunctionContract call_;  // The checked function's inputs, and its answer twice.
  std::unique_ptr<Submission> submission_;
  Program program_;
  Oracle oracle_;
};

}  // namespace wsjudge
