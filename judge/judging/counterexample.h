// Makes a failure as small as it will go, and explains it.
#pragma once

#include "judge/judging/result.h"
#include "judge/judging/shrink.h"
#include "judge/judging/solution.h"

namespace wsjudge {

inline constexpr double kEvidenceSeconds = 0.5;

inline constexpr const char* kKeptStateAdvice =
    "\nAs on LeetCode, all cases share a process: reset static and global variables in each call.";

// The earlier calls, and then the one that fails.
Calls calls_of(const CaseResult& failure);

// Repeats the failure in a fresh process, and then shrinks it and its earlier calls. The verdict
// stays the same, and the reference confirms each answer. A time-out only loses its earlier calls.
void shrink_failure(CaseResult& failure, const Solution& solution, const CaseMaker& maker);

// Puts the problem's explanation, and what the solution printed, before the failure's message.
void explain(CaseResult& failure, const Problem& problem, const Hints& hints,
             double seconds = kEvidenceSeconds);

// What any result says of its solution, once the cases have run under this mode.
void describe(const Solution& solution, bool passed, ComparisonMode mode, Result& result);

}  // namespace wsjudge
