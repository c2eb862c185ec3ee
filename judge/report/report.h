// The two ways to print what `run`, `stress` and `speed` found. Nothing here knows what a board is.
#pragma once

#include <string>
#include <vector>

#include "judge/judging/run.h"
#include "judge/judging/speed_result.h"
#include "judge/judging/stress.h"

namespace wsjudge {

void print_text(const RunResult& result, bool verbose);

void print_compile_error(const std::string& solution, const std::string& message);

// `saved` says what --save did, if anything.
void print_text(const StressResult& result, const std::string& saved, bool verbose);

// A solution's result, or why there is none.
struct TableRow {
  RunResult result;
  std::string error;
};

// A line for each solution: file, verdict, passed, time, the function if any is not Word Search,
// and the hint or whatever else most needs saying.
void print_text(const std::vector<TableRow>& rows);

// The table with bars, the level and the next idea; or why there is no level.
void print_text(const SpeedResult& result);

// A line for each solution: file, verdict, passed, time, level, hint.
void print_text(const std::vector<SpeedResult>& results);

// One document on one line.
void print_json(const RunResult& result);
void print_json(const StressResult& result);
void print_json(const SpeedResult& result);
void print_json(const Json& document);

// For a command that could not do its work. The message goes to standard error and, with `json`,
// into a document with verdict BAD.
void print_error(const std::string& message, bool json, const std::string& solution = "");

// A paragraph of them, after a blank line.
void print_hints(const std::vector<Hint>& hints);

// Which limit the suite broke, and how slow the solution is.
std::string describe_time_out(const SuiteTimeOut& time_out);

// As in "0.004 ms" or "1.25 s".
std::string duration(double seconds);

}  // namespace wsjudge
