// What became of one input.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "judge/driver/protocol.h"
#include "judge/process/stopwatch.h"

namespace wsjudge {

enum class Verdict { kAC, kWA, kTLE, kMLE, kRE, kCE, kBAD };

inline const char* name_of(Verdict verdict) {
  constexpr std::array<const char*, 7> kNames = {"AC", "WA", "TLE", "MLE", "RE", "CE", "BAD"};
  return kNames[static_cast<std::size_t>(verdict)];
}

inline int exit_status_of(Verdict verdict) {
  if (verdict == Verdict::kBAD) return 2;
  return verdict == Verdict::kAC ? 0 : 1;
}

struct Program;

inline constexpr std::size_t kMegabyte = 1 << 20;

// As on LeetCode. It is the limit in a plain build, whose frames are the smallest.
inline constexpr std::size_t kStackBytes = 8 * kMegabyte;

struct Limits {
  double seconds = 2;
  std::size_t megabytes = 256;
};

// How a process of a compiled solution is started.
struct ProcessSetup {
  const Program* program;
  Limits limits;
  bool locates_crashes = true;    // Finding the line takes longer than starting a process.
  std::uint64_t traced_call = 0;  // If it is not 0, a traced build records that call alone.
};

// What the recorder of a traced build has said.
struct TraceNote {
  std::string prints;  // The solution's, since the last note.
  std::string text;
  std::uint64_t thread = 0;
};

struct Outcome {
  Verdict verdict;
  std::string answer;             // For AC and WA.
  std::string cause;              // For TLE, MLE and RE.
  std::string place;              // The user's line at which that happened, if it is known.
  std::string details;            // Further lines on the cause, each after a line break.
  std::string prints;             // The start of what a failing solution printed.
  double seconds = 0;             // As charged against the limit.
  Usage usage;                    // Of a death, only the peak and the counts of calls are known.
  std::size_t earlier_calls = 0;  // In the same process.
  bool at_start_up = false;       // It failed before any call.
  bool by_sanitizer = false;      // A debug build shows this fault only with the sanitizers.
  bool overflowed_stack = false;
  const Program* program = nullptr;  // The build that gave this outcome.
  double discarded_seconds = 0;      // Of a run of the same input in the other build.
  std::vector<TraceNote> trace;

  std::string full_cause() const { return cause + details; }

  // Only a long call's time is cleared of waiting for a core, so of a short one the work counts.
  double busy_seconds() const { return seconds > kTickSeconds ? seconds : usage.cpu_seconds; }

  bool failed() const { return verdict != Verdict::kAC; }
  bool answered() const { return verdict == Verdict::kAC || verdict == Verdict::kWA; }
  bool over_a_limit() const { return verdict == Verdict::kTLE || verdict == Verdict::kMLE; }
};

}  // namespace wsjudge
