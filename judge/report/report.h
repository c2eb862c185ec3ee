// The two ways to print what `run`, `stress` and `speed` found. Nothing here knows what a board is.
#pragma once

#include "judge/judging/result.h"

namespace wsjudge {

// "WA  text", wrapped.
void print_headline(Verdict verdict, std::string_view text);

// As in "0.004 ms" or "1.25 s".
std::string duration(double seconds);

void print_compile_error(const std::string& solution, const std::string& message);
void print_text(const RunResult& result, bool verbose);
void print_text(const StressResult& result, bool verbose);

// A line for each solution, which ends with its hint or whatever else most needs saying.
void print_table(const std::vector<RunResult>& results);

// A row of bars for each of the kit's solutions, and one for this.
void print_ladder(const RunResult& result);

// Each prints one document on one line.
void print_json(const RunResult& result);
void print_speed_json(const RunResult& result);
void print_json(const StressResult& result);

}  // namespace wsjudge
