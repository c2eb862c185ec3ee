// What the judge and the driver, which runs in the solution's process, say to each other.
//
// Each input comes down descriptor 3 as a 64-bit length and that many bytes. Records go back
// through a private copy of the output pipe, so they stay in order with whatever the solution
// prints. The judge finds them by a random key, which a print cannot match by accident.
#pragma once

#include <cstdint>

namespace wsjudge {

inline constexpr int kInputFd = 3;
inline constexpr const char* kKeyVariable = "WSJUDGE_KEY";
inline constexpr const char* kMemoryVariable = "WSJUDGE_MEMORY";    // The limit, in bytes.
inline constexpr const char* kTracedCallVariable = "WSJUDGE_CALL";  // See ProcessSetup.
inline constexpr std::uint32_t kMaxAnswerBytes = 64 << 20;

// In a backtrace, it begins a line. A frame's address in the program's file follows, in hex.
inline constexpr const char* kFrameMark = "wsjudge frame ";

enum class Event : std::uint32_t {
  kLoaded,  // The process runs; the solution's static initialisers are next.
  kReady,   // They are done.
  kTrace,   // The text is a note of the recorder in judge/trace/.
  kAnswer,  // The text is the answer.
  // The process ends after any of the rest. What it writes until then is diagnostics.
  kException,    // The text is its type and message.
  kFailedCheck,  // The text says which.
  kOutOfMemory,
  kStackOverflow,
  kSignal,  // The text is one byte, the signal's number.
  kSanitizer,
  kTimeUp,  // It answers the SIGXCPU that the judge sends at the time limit.
};

// What one call of the solution took.
struct Usage {
  double seconds = 0;       // By the wall clock.
  double cpu_seconds = 0;   // Of the calling thread.
  std::uint64_t waits = 0;  // How often it gave up its core: to sleep, or for another thread.
  std::uint64_t allocations = 0;
  std::uint64_t allocated_bytes = 0;
  std::uint64_t peak_bytes = 0;   // Of the whole process, so far.
  std::uint64_t stack_bytes = 0;  // How far the stack has ever grown.
  std::uint64_t steps_begun = 0;  // The calls of a design class, within this case.
  std::uint64_t calls_begun = 0, running_call = 0;  // In a traced build; see tracing.h.
};

// Followed by `size` bytes of text.
struct Record {
  std::uint64_t key;
  Event event;
  std::uint32_t size;
  Usage usage;
  std::uint64_t thread;  // It tells the senders apart.
};

}  // namespace wsjudge
