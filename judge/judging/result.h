// What `run`, `speed` and `stress` found out about one solution.
#pragma once

#include <algorithm>

#include "judge/function/case_maker.h"

namespace wsjudge {

// Where nothing was judged, it has only the first three fields.
struct Result {
  Verdict verdict = Verdict::kAC;
  std::string solution;
  std::string message;  // The compile error, why there is no verdict, or the suite's time-out.

  std::shared_ptr<const Problem> problem;
  std::string method;  // The function or design class that was judged.
  std::string title;   // The file, with that name unless the problem is the kit's own.
  std::string compiler;
  std::vector<std::string> warnings;
  Hints hints;

  // The first failure among the kit's own or generated cases, made as small as it will go.
  std::optional<CaseResult> counterexample;
};

// One solution on one family of inputs.
struct Timing {
  std::string family;
  Verdict verdict = Verdict::kAC;  // TLE: it was stopped, and would take more than `seconds`.
  double seconds = 0;
  bool beaten = false;  // It is so fast that it must have the family's idea.
};

// A solution's level of speed, with the times that show it.
struct Rung {
  std::string level;
  std::vector<Timing> timings;
};

struct NextIdea {
  std::string family;  // The one that it beats.
  std::string name, text;
  std::string picture;  // A small input that shows it.
  std::string manual, section;
};

struct RunResult : Result {
  std::vector<CaseResult> cases;  // Those that have a verdict, in the order of their files.
  std::size_t not_run = 0;
  std::string stopped;  // Why not.
  std::string origin;   // The name of the case from which the counterexample comes.
  double seconds = 0;
  std::size_t peak_bytes = 0;

  // `speed` sets these for a solution that has passed.
  Rung rung;
  std::vector<Rung> ladder;      // The kit's solutions.
  std::optional<NextIdea> next;  // None at the top.

  std::size_t count(Verdict of_case) const {
    return std::ranges::count_if(
        cases, [&](const CaseResult& one) { return one.outcome.verdict == of_case; });
  }
  std::size_t total() const { return cases.size() + not_run; }
  int exit_status() const {
    return exit_status_of(count(Verdict::kBAD) != 0 ? Verdict::kBAD : verdict);
  }

  // The counterexample, or else the smallest failure. Null if no case that ran has failed.
  const CaseResult* leading_failure() const;
};

struct StressResult : Result {
  std::uint64_t seed = 0;
  std::string against;  // The good solution; empty if that is the kit's.
  std::uint64_t tried = 0;
  std::uint64_t rejected = 0;  // Inputs for which the reference had no answer.
  Coverage coverage;
  std::string large_input;  // Its description, if the counterexample is of the largest size.
  double seconds = 0;       // Of the search alone.
  std::string to_paste;     // The counterexample for LeetCode's console, if it is short enough.
  std::string saved;        // What --save did with it, if anything.
};

}  // namespace wsjudge
