// A solution under judgement: compiled, and ready to run.
//
// The sanitizers make a program slower and larger, and must neither cost it a pass nor win it one.
// So the limits on time, memory and stack are those of a plain build. A case that breaks one under
// the sanitizers, or comes near the stack's, is run in that build too. No other case does without
// the sanitizers.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/function/submission.h"
#include "judge/judging/problem.h"
#include "judge/judging/status.h"

namespace wsjudge {

// AddressSanitizer moves some megabytes of frames to the heap, so a plain build may need more
// stack.
inline constexpr std::size_t kDeepStackBytes = kStackBytes / 2;

struct Setup {
  CompileOptions compile;
  Limits limits;

  // The same, but the build's steps are shown. `status` must outlive its use.
  Setup reporting_to(Status& status) const;
};

class Attempt {
 public:
  // Throws CompileError if it does not link. The problem and the submission must outlive this.
  Attempt(const Problem& problem, const Submission& submission, Limits limits);

  // As Runner::run_process.
  void run_process(Tests tests, const Listener& listener);

  // For the first build, and for the build that gave an outcome. What they find is not tried again.
  Runner runner() const { return {&first_, limits_}; }
  Runner runner_for(const Outcome& outcome) const { return {outcome.program, limits_}; }

  // Asks the problem for hints, and lets each of its probes run for a second.
  std::vector<Hint> hints(const std::vector<Call>& calls) const;

  const Program& program() const { return first_; }

  // The compiler's warnings, and what else the user should know of this build.
  std::vector<std::string> warnings(bool passed) const;

 private:
  Runner plain_runner();
  Outcome settle(const Test& test, Outcome sanitized, Outcome plain);

  const Problem& problem_;
  const Submission& submission_;
  Limits limits_;
  Program first_;
  std::optional<Program> plain_;
  std::size_t false_alarms_ = 0;
  bool has_just_timed_out_ = false;
};

inline constexpr const char* kKeptStateAdvice =
    "As on LeetCode, all cases share a process: reset static and global variables in each call.";

inline constexpr const char* kAnyOrderNote =
    "The statement says that the answer may be in any order, so the order of its list was ignored.";

// For the end of a failure's message: a sign of an uninitialised variable in its answer, and what
// the solution printed.
std::string failure_footnotes(const Outcome& failure);

}  // namespace wsjudge
