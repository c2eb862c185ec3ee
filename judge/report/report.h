// What `run` and `stress` found, and the two ways to print it. Nothing here knows what a board is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "judge/engine/outcome.h"

namespace wsjudge {

struct CaseReport {
  std::string name;
  std::string file;
  std::size_t line = 0;  // 0 unless the file holds several cases.
  Verdict verdict = Verdict::kAC;
  std::string expected, actual;  // As JSON; empty for none.
  double seconds = 0;
  std::string message;  // Why it failed. Text shows the failures that have one.
};

struct RunReport {
  std::string solution;
  std::string compile_error;
  std::vector<CaseReport> cases;
  std::size_t not_run = 0;

  // CE, or that of the first case that failed, or AC.
  Verdict verdict() const;
  int exit_status() const;
};

struct StressReport {
  std::string solution;
  Verdict verdict = Verdict::kAC;
  std::uint64_t seed = 0;
  std::uint64_t tried = 0;
  double seconds = 0;
  std::string message;
  std::vector<std::string> calls;  // As JSON. The last is the counterexample.
  std::string to_paste;
  std::string saved;  // What --save did.
};

void print_text(const RunReport& report, bool verbose);
void print_text(const StressReport& report);

// One document on one line.
void print_json(const RunReport& report);
void print_json(const StressReport& report);

// For a command that could not do its work. The message goes to standard error and, with `json`,
// into a document with verdict BAD.
void print_error(const std::string& message, bool json);

// For the end of a failure's message: what the solution printed, if anything.
std::string prints_section(const Outcome& outcome);

inline constexpr const char* kKeptStateAdvice =
    "As on LeetCode, all cases share a process: reset static and global variables in each call.";

}  // namespace wsjudge
