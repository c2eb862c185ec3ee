// Judges one solution on case files: first those of the kit's suite, and then the user's own.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/judging/attempt.h"
#include "judge/judging/counterexample.h"
#include "judge/judging/found_cases.h"

namespace wsjudge {

struct CaseResult {
  FoundCase found;
  Verdict verdict;
  bool in_suite = false;
  std::optional<std::string> answer;
  double seconds = 0;
  std::string cause;    // For TLE, MLE and RE.
  std::string message;  // Why it failed. Of many failures, only the most telling may have one.
  bool by_sanitizer = false;
  bool answer_file_looks_wrong = false;  // Only looked into where there is a message.
};

// The first failure in the kit's suite, and so the smallest.
struct SuiteFailure {
  FoundCase origin;
  Counterexample counterexample;
  std::string message;

  bool is_shrunk() const { return counterexample.calls.back() != origin.test; }
};

// The kit's suite has broken its limit as a whole.
struct SuiteTimeOut {
  double limit_seconds = 0;
  std::optional<double> slowdown;  // Against plain backtracking, on the cases that ran.
};

struct RunResult {
  std::string solution;
  std::string method;  // The function or design class that was judged.
  bool is_word_search = true;
  std::string compile_error;
  std::vector<CaseResult> cases;  // Those that have a verdict, in the order of their files.
  std::size_t not_run = 0;
  std::string stopped;  // Why not.
  std::optional<SuiteFailure> suite_failure;
  std::optional<SuiteTimeOut> suite_time_out;  // Only where no case of the suite has failed.
  std::size_t peak_bytes = 0;
  bool sanitized = false;
  std::string compiler;
  std::vector<std::string> warnings;
  std::vector<Hint> hints;

  // CE, or that of the suite's failure, or that of the first other case that failed, or TLE for the
  // suite as a whole, or AC. Cases beyond the limits count last.
  Verdict verdict() const;
  int exit_status() const;

  std::size_t count(Verdict verdict) const;
  std::size_t total() const { return cases.size() + not_run; }
  double seconds() const;

  // Null if no case that ran has failed.
  const CaseResult* smallest_failure() const;
};

// Its cases run smallest first and have a time limit as a whole, and its first failure is shrunk.
struct Suite {
  std::set<std::string> files;
  std::set<std::string> sequences;  // Those of the files whose cases test kept state.

  // How long plain backtracking takes for these. Nothing if it fails, or needs over `most_seconds`.
  std::function<std::optional<double>(Tests, double most_seconds)> time_baseline;
};

struct RunRules {
  bool keep_going = false;  // However many cases fail, and however long they take.
  bool suite_stops_at_failure = true;
  bool explain_all = false;          // However many fail.
  const CaseMaker* maker = nullptr;  // If the kit can answer this problem. A suite needs one.
  Suite suite;
};

RunResult run_cases(Attempt& attempt, const std::vector<FoundCase>& cases, const RunRules& rules,
                    Status& status);

}  // namespace wsjudge
