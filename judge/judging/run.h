// Judges one solution on case files.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judging/attempt.h"
#include "judge/judging/found_cases.h"

namespace wsjudge {

struct CaseResult {
  FoundCase found;
  Verdict verdict;
  std::optional<std::string> answer;
  double seconds = 0;
  std::string message;  // Why it failed. Of many failures, only the most telling may have one.
  bool by_sanitizer = false;
};

struct RunResult {
  std::string solution;
  std::string method;  // The function or design class that was judged.
  bool is_word_search = true;
  std::string compile_error;
  std::vector<CaseResult> cases;  // Those that have a verdict, in the order of their files.
  std::size_t not_run = 0;
  std::string stopped;  // Why not.
  std::size_t peak_bytes = 0;
  bool sanitized = false;
  std::string compiler;
  std::vector<fs::path> headers;  // The user's own.
  std::vector<std::string> warnings;
  std::vector<Hint> hints;

  // CE, or that of the first case that failed, or AC. Cases beyond the limits count last.
  Verdict verdict() const;
  int exit_status() const;

  std::size_t count(Verdict verdict) const;
  std::size_t total() const { return cases.size() + not_run; }
  double seconds() const;

  // Null if no case that ran has failed.
  const CaseResult* smallest_failure() const;
};

struct RunRules {
  bool keep_going = false;   // However many cases crash or time out.
  bool explain_all = false;  // However many fail.
};

RunResult run_cases(Attempt& attempt, const std::vector<FoundCase>& cases, RunRules rules,
                    Status& status);

}  // namespace wsjudge
