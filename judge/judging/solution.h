// A user's file under judgement: what is called in it, its problem, and its builds.
//
// The sanitizers make a program slower and larger, and must neither cost it a pass nor win it one.
// So the limits on time, memory and stack are those of a plain build. A case that breaks one under
// the sanitizers, or comes near the stack's, is run in that build too. No other case does without
// the sanitizers.
#pragma once

#include "judge/function/runner.h"
#include "judge/function/target.h"

namespace wsjudge {

// AddressSanitizer moves some megabytes of frames to the heap, so a plain build may need more
// stack.
inline constexpr std::size_t kDeepStackBytes = kStackBytes / 2;

using TargetChooser = std::function<Target(const Outline&)>;

// A runner points into it, so it must not move once it has given one.
class Solution {
 public:
  // If the file does not compile whole, the region between its @lc code= marks is taken. Throws
  // CompileError, or std::runtime_error if it is not clear what to judge.
  Solution(const fs::path& file, const TargetChooser& choose, CompileOptions options,
           Limits limits);

  const fs::path& file() const { return program_.sources[0].file; }
  const Target& target() const { return target_; }
  const Program& program() const { return program_; }
  Problem& problem() const { return *problem_; }
  std::shared_ptr<Problem> shared_problem() const { return problem_; }

  // What these find is not tried again in the other build.
  Runner runner(const Program* build = nullptr) const {
    return {{build ? build : &program_, limits_}, problem_.get()};
  }
  Runner plain_runner();

  // As those of Runner, but with both builds.
  void run_process(TestCases tests, const Listener& listener);
  Outcome run_alone(const TestCase& test);

  // The compiler's warnings, and what else the user should know of the builds.
  std::vector<std::string> warnings(bool passed) const;

 private:
  void compile(const Source& source, const TargetChooser& choose);
  Outcome settle(const TestCase& test, Outcome sanitized, Outcome plain);

  CompileOptions options_;
  Limits limits_;
  Target target_;
  CallStub stub_;
  Program program_;
  std::optional<Program> plain_;
  std::shared_ptr<Problem> problem_;
  std::size_t unsanitized_cases_ = 0;
  bool has_just_timed_out_ = false;
};

}  // namespace wsjudge
