// A solution under judgement: compiled, and ready to run.
//
// The checks make a program slower and larger, and must never cost it a pass. So a time-out or a
// lack of memory under the checks is tried again in a plain build, and that outcome stands.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judging/problem.h"
#include "judge/judging/status.h"

namespace wsjudge {

struct Setup {
  CompileOptions compile;
  Limits limits;
};

class Attempt {
 public:
  // Throws CompileError. `source` and `status` must outlive this.
  Attempt(const Problem& problem, const Source& source, Setup setup, Status& status);

  // As Runner::run_process.
  void run_process(Tests tests, const Listener& listener);

  // For the build in use. What it finds is not tried again.
  Runner runner() const;

  // Asks the problem for hints, and lets it probe for a fraction of a second.
  std::vector<Hint> hints(const std::vector<Call>& calls) const;

  const Program& program() const { return first_; }

  // The compiler's warnings, and what else the user should know of this build.
  std::vector<std::string> warnings(bool passed) const;

 private:
  Outcome retry_without_checks(Tests until_failure);

  const Problem& problem_;
  const Source& source_;
  Setup setup_;
  Cache cache_;
  Program first_;
  std::optional<Program> plain_;
  bool checks_dropped_ = false;
  std::size_t false_alarms_ = 0;
};

inline constexpr const char* kKeptStateAdvice =
    "As on LeetCode, all cases share a process: reset static and global variables in each call.";

// For the end of a failure's message: what the hints say of it, and what the solution printed.
std::string failure_footnotes(const TestCase& test, const Outcome& failure,
                              const std::vector<Hint>& hints);

}  // namespace wsjudge
