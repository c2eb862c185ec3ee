#include "judge/judging/stopping_rule.h"

#include <fmt/format.h>

namespace wsjudge {
namespace {

constexpr double kMostFailedSeconds = 10;

// At the default time limit. The sanitizers make a search about five times as slow, and the
// verdict should not depend on them.
constexpr double kSanitizedSuiteSeconds = 15;
constexpr double kPlainSuiteSeconds = 3;

}  // namespace

double charged_seconds(const Outcome& outcome) {
  const bool only_worked = outcome.answered() && outcome.usage.waits == 0;
  return only_worked ? outcome.usage.cpu_seconds : outcome.seconds;
}

double suite_seconds(const Limits& limits, bool sanitized) {
  const double scale = limits.seconds / Limits().seconds;
  return scale * (sanitized ? kSanitizedSuiteSeconds : kPlainSuiteSeconds);
}

void StoppingRule::count(const Outcome& outcome, double waited) {
  seconds_ += charged_seconds(outcome) + outcome.discarded_seconds;
  if (!outcome.failed()) return;
  has_failed_ = true;
  failed_at_start_up_ = outcome.at_start_up;
  failed_seconds_ += waited;
}

std::string StoppingRule::reason() const {
  if (failed_at_start_up_) return "a failure before the first call";
  if (has_failed_ && stops_at_failure_) return "the first failure";
  if (is_out_of_time()) return fmt::format("the suite's limit of {:g} s", *most_seconds_);
  if (failed_seconds_ >= kMostFailedSeconds)
    return fmt::format("{:g} s of failures", kMostFailedSeconds);
  return "";
}

}  // namespace wsjudge
