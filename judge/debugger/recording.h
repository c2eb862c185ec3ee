// What a debugger saw of one run, as a tree of calls.
//
// scripts/recorder.py writes one JSON object to a line, with its kind under "event":
//   start    the breakpoints are set
//   call     thread, frame, definitions (by index), arguments, surroundings
//   return   thread, frame, and a result unless it is void
//   end      calls, which is their count, and has_more_calls
//   signal   signal; also line and call, if a function of the user's is on the stack
// A frame is the caller's stack pointer, so a deeper call has a lower one. A variable has the
// fields of a Variable. A value is a number, a boolean, a string, a list, null for a null pointer,
// {"char": code}, {"node": its val}, {"word": "inf"}, or {} if it is too large or cannot be read.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/debugger/definitions.h"
#include "judge/function/values.h"

namespace wsjudge {

// Each call costs a debugger some milliseconds, and a deep one more.
inline constexpr std::size_t kCallsRecorded = 150;
inline constexpr std::size_t kCallsCounted = 1000;
inline constexpr std::size_t kDeepestCall = 30;

struct Variable {
  std::string name;
  std::uint64_t address = 0;
  Value value;
  bool is_corner = false;  // Of a large built-in array, whose rest is zero.
};

struct TracedCall {
  enum class End { kUnseen, kReturned, kThrew, kHalted };

  std::string name;
  std::vector<Variable> arguments;
  std::vector<Variable> surroundings;  // Members, captures and globals, as the call began.
  End end = End::kUnseen;
  Value result;                      // Null if there is none.
  std::vector<std::size_t> callees;  // By index, in their order.
};

// Where a signal stopped the program.
struct Halt {
  int signal = 0;
  std::optional<std::size_t> call;  // It is in no tree if it began after the last recorded one.
  std::size_t line = 0;             // In that call.
};

struct Recording {
  std::vector<TracedCall> calls;
  std::vector<std::size_t> roots;
  std::size_t calls_counted = 0;
  bool has_more_calls = false;  // They were too many to count, or one was too deep.
  std::optional<Halt> halt;
  bool has_started = false, has_ended = false;
};

// The last line may be unfinished.
Recording read_recording(std::string_view events, const std::vector<Definition>& definitions);

}  // namespace wsjudge
