#include "judge/judging/attempt.h"

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/process/stopwatch.h"

namespace wsjudge {
namespace {

constexpr std::size_t kMostFalseAlarms = 3;  // Each may cost the whole time limit.
constexpr double kProbingSeconds = 0.15;     // Of the solution's own time.

}  // namespace

Setup Setup::reporting_to(Status& status) const {
  Setup setup = *this;
  setup.compile.on_step = [&status](const std::string& step) { status.show(step); };
  return setup;
}

Attempt::Attempt(const Problem& problem, const Submission& submission, Limits limits)
    : problem_(problem), submission_(submission), limits_(limits), first_(submission.link()) {}

Runner Attempt::runner() const { return {sanitizers_dropped_ ? &*plain_ : &first_, limits_}; }

void Attempt::run_process(Tests tests, const Listener& listener) {
  const Runner current = runner();
  current.run_process(tests, [&](std::size_t i, Outcome& outcome) {
    if (current.program->sanitized && outcome.over_a_limit()) {
      Outcome retried = retry_without_sanitizers(tests.first(i + 1));
      listener(i, retried);
      return false;
    }
    return listener(i, outcome);
  });
}

Outcome Attempt::retry_without_sanitizers(Tests until_failure) {
  if (!plain_) plain_ = submission_.rebuilt_without_sanitizers();
  // The earlier calls are made again, as what they leave behind may be the cause.
  const Runner plain = {&*plain_, limits_};
  Outcome outcome = plain.run_fresh(until_failure);
  if (outcome.earlier_calls + 1 < until_failure.size())
    outcome = plain.run_fresh(until_failure.last(1));

  if (outcome.answered()) ++false_alarms_;
  // Once a limit is really broken the run has failed, and each further case would be run twice.
  sanitizers_dropped_ = outcome.over_a_limit() || false_alarms_ == kMostFalseAlarms;
  return outcome;
}

std::vector<Hint> Attempt::hints(const std::vector<Call>& calls) const {
  double seconds_left = kProbingSeconds;
  return problem_.hints(calls, [&](Tests tests) {
    std::vector<Outcome> outcomes;
    if (seconds_left <= 0) return outcomes;
    Runner prober = runner();
    prober.limits.seconds = seconds_left;
    prober.locates_crashes = false;
    prober.run_process(tests, [&](std::size_t, Outcome& outcome) {
      // Only a long call's time is cleared of waiting for a core; of a short one, count the work.
      const bool is_short = outcome.answered() && outcome.seconds <= kTickSeconds;
      seconds_left -= is_short ? outcome.usage.cpu_seconds : outcome.seconds;
      outcomes.push_back(std::move(outcome));
      return seconds_left > 0;
    });
    return outcomes;
  });
}

std::vector<std::string> Attempt::warnings(bool passed) const {
  std::vector<std::string> texts;
  for (const Warning& warning : first_.warnings) {
    if (warning.on_pass || !passed) texts.push_back(warning.text);
  }
  if (false_alarms_ != 0) {
    texts.push_back(
        fmt::format("{}{} ran without the sanitizers, which took too much time or memory.",
                    count_of(false_alarms_, "case"),
                    false_alarms_ == kMostFalseAlarms ? " and all later ones" : ""));
  }
  return texts;
}

std::string failure_footnotes(const TestCase& test, const Outcome& failure,
                              const std::vector<Hint>& hints) {
  std::string text;
  for (const Hint& hint : hints) {
    if (failure.verdict != Verdict::kWA || !hint.evidence) continue;
    const std::string evidence = hint.evidence(test);
    if (evidence.empty()) continue;
    text = "\n\n" + evidence;
    break;
  }
  if (!failure.prints.empty()) text += "\n\nIt printed:";
  for (const std::string_view line : lines_of(failure.prints)) text.append("\n| ").append(line);
  return text;
}

}  // namespace wsjudge
