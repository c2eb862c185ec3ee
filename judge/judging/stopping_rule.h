// When a run gives up on the cases that are left.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "judge/engine/outcome.h"

namespace wsjudge {

// What a call adds to a sum of times. A busy machine does not make it more.
double charged_seconds(const Outcome& outcome);

// The limit on the kit's suite as a whole.
double suite_seconds(const Limits& limits, bool sanitized);

// Crashes are counted and never timed, so a crashing solution stops at the same case on any
// machine.
class StoppingRule {
 public:
  // `most_seconds` is a limit on all the cases together.
  StoppingRule(const Limits& limits, std::optional<double> most_seconds);

  void count(const Outcome& outcome);

  // What the run stops after, as in "3 time-outs". Empty while it may go on.
  std::string reason() const;

  // Whether the cases have broken their limit as a whole.
  bool is_out_of_time() const { return most_seconds_ && seconds_ > *most_seconds_; }

  double seconds() const { return seconds_; }

 private:
  std::optional<double> most_seconds_;
  double most_seconds_after_failure_;
  bool failed_at_start_up_ = false;
  bool has_failed_ = false;
  double seconds_ = 0;
  double seconds_after_failure_ = 0;
  std::size_t time_outs_ = 0;
  std::size_t crashes_ = 0;
};

}  // namespace wsjudge
