// When a run gives up on the cases that are left.
#pragma once

#include <optional>
#include <string>

#include "judge/engine/outcome.h"

namespace wsjudge {

// What a call adds to a sum of times. That leaves out the wait for a core on a busy machine, unless
// the call also slept or waited for a thread.
double charged_seconds(const Outcome& outcome);

// The limit on the kit's suite as a whole.
double suite_seconds(const Limits& limits, bool sanitized);

class StoppingRule {
 public:
  // `most_seconds` is a limit on all the cases together.
  StoppingRule(bool stops_at_failure, std::optional<double> most_seconds)
      : stops_at_failure_(stops_at_failure), most_seconds_(most_seconds) {}

  // `waited` is how long the user waited for it, a new process and a crash's report included.
  void count(const Outcome& outcome, double waited);

  // What the run stops after, as in "the first failure". Empty while it may go on.
  std::string reason() const;

  // Whether the cases have broken their limit as a whole.
  bool is_out_of_time() const { return most_seconds_ && seconds_ > *most_seconds_; }

  double seconds() const { return seconds_; }

 private:
  bool stops_at_failure_;
  std::optional<double> most_seconds_;
  bool failed_at_start_up_ = false;
  bool has_failed_ = false;
  double seconds_ = 0;
  double failed_seconds_ = 0;
};

}  // namespace wsjudge
