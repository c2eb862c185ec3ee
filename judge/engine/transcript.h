// Splits what one solution process writes into the driver's records and the solution's prints.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/engine/outcome.h"

namespace wsjudge {

enum class Stage { kLoading, kInitialising, kAnswering, kDying };

struct Answer {
  std::string text;
  std::string prints;  // Those that came before it.
  Usage usage;
};

// All that is known of a process that gave no answer.
struct CrashReport {
  Stage stage = Stage::kLoading;  // The last before kDying.
  std::optional<Event> event;
  std::string text;  // The event's.
  Usage usage;       // The event's.
  std::string prints;
  std::string diagnostics;  // What followed the event, or else the end of the prints.
};

class Transcript {
 public:
  Transcript();
  std::uint64_t key() const { return key_; }
  Stage stage() const { return report_.event ? Stage::kDying : report_.stage; }

  // Append the process's output here.
  std::string& unread() { return buffer_; }

  // Memory stays bounded if this is called until it is empty after each append.
  std::optional<Answer> next_answer();

  CrashReport crash_report();

  // The notes that have been read since this was last called.
  std::vector<TraceNote> take_trace();

 private:
  void take_text(std::string_view text);
  std::string take_prints();

  std::uint64_t key_;
  std::string buffer_;
  std::size_t read_ = 0;
  CrashReport report_;
  std::vector<TraceNote> trace_;
};

}  // namespace wsjudge
