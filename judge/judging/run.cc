#include "judge/judging/run.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/base/clock.h"
#include "judge/base/signals.h"
#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::size_t kMostTimeOuts = 3;
constexpr std::size_t kMostCrashes = 10;
constexpr double kLimitsAfterFailure = 5;  // A solution that has failed gets this many time limits.
constexpr std::size_t kFewFailures = 5;    // Up to this many are all explained.
constexpr std::size_t kSmallestShown = 3;  // Of more, only these.
constexpr double kExplainSeconds = 0.5;    // For all of them together.

// Crashes are counted and never timed, so a crashing solution stops at the same case on any
// machine.
class StoppingRule {
 public:
  explicit StoppingRule(const Limits& limits)
      : most_seconds_(kLimitsAfterFailure * std::max(limits.seconds, Limits().seconds)) {}

  void count(const Outcome& outcome) {
    failed_at_start_up_ = outcome.at_start_up;
    has_failed_ = has_failed_ || outcome.failed();
    if (has_failed_) seconds_ += outcome.seconds;
    if (outcome.verdict == Verdict::kTLE) {
      ++time_outs_;
    } else if (!outcome.answered()) {
      ++crashes_;
    }
  }

  // Empty while the run may go on.
  std::string reason() const {
    if (failed_at_start_up_) return "a failure before the first call";
    if (time_outs_ >= kMostTimeOuts) return count_of(time_outs_, "time-out");
    if (crashes_ >= kMostCrashes) return fmt::format("{} crashes", crashes_);
    if (seconds_ >= most_seconds_) return fmt::format("a failure and {} s more", most_seconds_);
    return "";
  }

 private:
  double most_seconds_;
  bool failed_at_start_up_ = false;
  bool has_failed_ = false;
  double seconds_ = 0;  // Since the first failure.
  std::size_t time_outs_ = 0;
  std::size_t crashes_ = 0;
};

// One readable case, and what became of it.
struct Trial {
  const FoundCase* found;
  std::optional<Outcome> outcome;
  std::string message;

  const TestCase& test() const { return *found->test; }
};

// Returns why it stopped early, if it did.
std::string run_trials(Attempt& attempt, const std::vector<Trial*>& queue, RunRules rules,
                       Status& status) {
  std::vector<const Test*> tests;
  tests.reserve(queue.size());
  for (const Trial* trial : queue) tests.push_back(&trial->test());
  std::size_t done = 0;
  const auto progress = [&] {
    return fmt::format("judging: {} of {}", done, count_of(tests.size(), "case"));
  };
  status.show(progress());
  StoppingRule rule(attempt.runner().limits);
  const auto may_go_on = [&] { return rules.keep_going || rule.reason().empty(); };
  while (done < tests.size()) {
    if (!may_go_on()) return rule.reason();
    attempt.run_process(Tests(tests).subspan(done), [&](std::size_t, Outcome& outcome) {
      rule.count(outcome);
      queue[done]->outcome = std::move(outcome);
      ++done;
      status.update(progress);
      return may_go_on();
    });
  }
  return "";
}

// Those to explain, most telling first: the smallest of each verdict, then the rest by size.
std::vector<Trial*> pick_failures(std::vector<Trial*> trials, bool all) {
  std::erase_if(trials, [](const Trial* trial) { return !trial->outcome->failed(); });
  std::ranges::stable_sort(trials, {}, [](const Trial* trial) { return trial->test().size(); });
  std::set<Verdict> verdicts;
  std::vector<Trial*> picked;
  std::vector<Trial*> rest;
  for (Trial* trial : trials) {
    const bool first_of_its_verdict = verdicts.insert(trial->outcome->verdict).second;
    (first_of_its_verdict ? picked : rest).push_back(trial);
  }
  picked.insert(picked.end(), rest.begin(), rest.end());
  if (!all && picked.size() > kFewFailures)
    picked.resize(std::max(kSmallestShown, verdicts.size()));
  return picked;
}

void explain_failures(const Runner& runner, const std::vector<Trial*>& failures,
                      const std::vector<Hint>& hints) {
  double deadline = now() + kExplainSeconds;
  std::set<Verdict> tried_alone;
  for (std::size_t i = 0; i < failures.size(); ++i) {
    check_interrupt();
    Trial& trial = *failures[i];
    const Outcome& outcome = *trial.outcome;
    trial.message = trial.test().explain(outcome, deadline - now());

    // The first of each verdict is always tried alone, and a few others while they are quick.
    const double before = now();
    const bool first = tried_alone.insert(outcome.verdict).second;
    const bool affordable = i < kFewFailures && before + outcome.seconds < deadline;
    if ((first || affordable) && runner.passes_alone(trial.test(), outcome)) {
      trial.message += "\n\nThis case passes alone, so state is kept between calls.\n";
      trial.message += kKeptStateAdvice;
    }
    if (first) deadline += now() - before;
    trial.message += failure_footnotes(trial.test(), outcome, hints);
  }
}

void judge_trials(Attempt& attempt, std::vector<Trial*> queue, RunRules rules, Status& status,
                  RunResult& result) {
  std::stable_partition(queue.begin(), queue.end(),
                        [](const Trial* trial) { return trial->test().within_limits(); });
  result.stopped = run_trials(attempt, queue, rules, status);
  std::erase_if(queue, [](const Trial* trial) { return !trial->outcome; });

  std::vector<Call> calls;
  for (const Trial* trial : queue) {
    calls.push_back({&trial->test(), &*trial->outcome});
    result.peak_bytes = std::max<std::size_t>(result.peak_bytes, trial->outcome->usage.peak_bytes);
  }
  result.hints = attempt.hints(calls);
  const std::vector<Trial*> failures = pick_failures(queue, rules.explain_all);
  explain_failures(attempt.runner(), failures, result.hints);
  result.warnings = attempt.warnings(failures.empty());
  const auto order_is_free = [](const Trial* trial) {
    return trial->test().leeway().order_is_the_statements;
  };
  if (std::ranges::any_of(queue, order_is_free)) result.warnings.emplace_back(kAnyOrderNote);
  result.sanitized = attempt.program().sanitized;
  result.compiler = attempt.program().compiler;
}

}  // namespace

RunResult run_cases(Attempt& attempt, const std::vector<FoundCase>& cases, RunRules rules,
                    Status& status) {
  RunResult result = {.solution = attempt.program().source, .headers = attempt.program().headers};
  std::vector<Trial> trials;
  trials.reserve(cases.size());
  std::vector<Trial*> queue;
  for (const FoundCase& found : cases) {
    trials.push_back({&found});
    if (found.test) queue.push_back(&trials.back());
  }
  if (!queue.empty()) judge_trials(attempt, queue, rules, status, result);

  result.cases.reserve(trials.size());
  for (Trial& trial : trials) {
    if (!trial.found->test) {
      result.cases.push_back(
          {.found = *trial.found, .verdict = Verdict::kBAD, .message = trial.found->fault});
    } else if (const std::optional<Outcome>& outcome = trial.outcome) {
      result.cases.push_back({*trial.found, outcome->verdict,
                              outcome->answered() ? std::optional(outcome->answer) : std::nullopt,
                              outcome->seconds, std::move(trial.message), outcome->by_sanitizer});
    } else {
      ++result.not_run;
    }
  }
  return result;
}

Verdict RunResult::verdict() const {
  if (!compile_error.empty()) return Verdict::kCE;
  Verdict beyond_limits = Verdict::kAC;
  for (const CaseResult& one : cases) {
    if (one.verdict == Verdict::kAC) continue;
    if (!one.found.test || one.found.test->within_limits()) return one.verdict;
    if (beyond_limits == Verdict::kAC) beyond_limits = one.verdict;
  }
  return beyond_limits;
}

int RunResult::exit_status() const {
  if (count(Verdict::kBAD) != 0) return 2;
  return verdict() == Verdict::kAC ? 0 : 1;
}

std::size_t RunResult::count(Verdict verdict) const {
  return std::ranges::count(cases, verdict, &CaseResult::verdict);
}

double RunResult::seconds() const {
  double sum = 0;
  for (const CaseResult& one : cases) sum += one.seconds;
  return sum;
}

const CaseResult* RunResult::smallest_failure() const {
  const CaseResult* smallest = nullptr;
  for (const CaseResult& one : cases) {
    if (one.verdict == Verdict::kAC || !one.found.test) continue;
    if (smallest == nullptr || one.found.test->size() < smallest->found.test->size())
      smallest = &one;
  }
  return smallest;
}

}  // namespace wsjudge
