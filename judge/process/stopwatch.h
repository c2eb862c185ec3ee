// The time that is charged to a child: wall-clock time, less the time that it waited for a core and
// the time that the judge itself was suspended.
#pragma once

#include <sys/types.h>

#include <algorithm>

#include "judge/base/clock.h"
#include "judge/base/system.h"

namespace wsjudge {

// Whoever waits for a child reads its stopwatch about this often.
inline constexpr double kTickSeconds = 0.01;

class Stopwatch {
 public:
  explicit Stopwatch(pid_t child) : child_(child) {}

  void reset() { *this = Stopwatch(child_); }

  // Adds the time since the last call, and returns the total.
  double advance() {
    const double time = now();
    wall_ += std::min(time - last_time_, kLongestGap);
    last_time_ = time;
    if (wall_ < kTickSeconds) return wall_;  // Most calls end before it is worth asking the kernel.
    const double queued = seconds_queued(child_);
    if (!has_asked_) queued_before_ = queued;
    has_asked_ = true;
    waited_ = std::max(waited_, queued - queued_before_);  // A child that has ended reports 0.
    return std::max(0.0, wall_ - waited_);
  }

 private:
  static constexpr double kLongestGap = 20 * kTickSeconds;  // A longer one was a suspension.

  pid_t child_;
  double last_time_ = now();
  double wall_ = 0;
  double waited_ = 0;
  bool has_asked_ = false;
  double queued_before_ = 0;
};

}  // namespace wsjudge
