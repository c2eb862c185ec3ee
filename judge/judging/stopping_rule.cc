#include "judge/judging/stopping_rule.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::size_t kMostTimeOuts = 3;
constexpr std::size_t kMostCrashes = 10;
constexpr double kLimitsAfterFailure = 5;  // A solution that has failed gets this many time limits.

// At the default time limit. The sanitizers make a search about five times as slow, and the
// verdict should not depend on them.
constexpr double kSanitizedSuiteSeconds = 15;
constexpr double kPlainSuiteSeconds = 3;

// On a busy machine a call may spend this long just waiting for its threads to get a core. That
// must not add up, so of a shorter call only the processor time counts.
constexpr double kShortCallSeconds = 0.25;

}  // namespace

double charged_seconds(const Outcome& outcome) {
  const bool is_short = outcome.answered() && outcome.seconds <= kShortCallSeconds;
  return is_short ? outcome.usage.cpu_seconds : outcome.seconds;
}

double suite_seconds(const Limits& limits, bool sanitized) {
  const double scale = limits.seconds / Limits().seconds;
  return scale * (sanitized ? kSanitizedSuiteSeconds : kPlainSuiteSeconds);
}

StoppingRule::StoppingRule(const Limits& limits, std::optional<double> most_seconds)
    : most_seconds_(most_seconds),
      most_seconds_after_failure_(kLimitsAfterFailure *
                                  std::max(limits.seconds, Limits().seconds)) {}

void StoppingRule::count(const Outcome& outcome) {
  failed_at_start_up_ = outcome.at_start_up;
  has_failed_ = has_failed_ || outcome.failed();
  const double seconds = charged_seconds(outcome) + outcome.discarded_seconds;
  seconds_ += seconds;
  if (has_failed_) seconds_after_failure_ += seconds;
  if (outcome.verdict == Verdict::kTLE) {
    ++time_outs_;
  } else if (!outcome.answered()) {
    ++crashes_;
  }
}

std::string StoppingRule::reason() const {
  if (failed_at_start_up_) return "a failure before the first call";
  if (time_outs_ >= kMostTimeOuts) return count_of(time_outs_, "time-out");
  if (crashes_ >= kMostCrashes) return fmt::format("{} crashes", crashes_);
  if (is_out_of_time()) return fmt::format("the suite's limit of {:g} s", *most_seconds_);
  if (seconds_after_failure_ >= most_seconds_after_failure_)
    return fmt::format("a failure and {:g} s more", most_seconds_after_failure_);
  return "";
}

}  // namespace wsjudge
