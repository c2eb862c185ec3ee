#include "judge/judging/attempt.h"

#include <array>

#include "judge/base/text.h"
#include "judge/engine/solution_process.h"
#include "judge/engine/uninitialised.h"
#include "judge/process/stopwatch.h"

namespace wsjudge {
namespace {

constexpr double kProbingSeconds = 1;  // Of the solution's own time, in each process.

// A case that passes only in the plain build gets this many times the limits under the sanitizers.
constexpr int kSanitizerAllowance = 5;

bool broke_a_limit(const Outcome& outcome) {
  return outcome.over_a_limit() || outcome.overflowed_stack;
}

// A process of the plain build that follows a sanitized one. It makes the earlier calls too, as
// what they leave behind may be what matters.
class PlainTwin {
 public:
  PlainTwin(const Runner& runner, Tests tests) : runner_(runner), tests_(tests), process_(runner) {}

  // `i` must grow from one call to the next.
  Outcome outcome_of(std::size_t i) {
    while (is_alive_) {
      process_.send(tests_[next_]->input());
      Outcome outcome = process_.receive([] {});
      is_alive_ = outcome.answered();
      ++next_;
      if (next_ <= i) continue;
      tests_[i]->judge(outcome);
      return outcome;
    }
    return runner_.run_fresh(tests_.subspan(i, 1));
  }

 private:
  Runner runner_;
  Tests tests_;
  SolutionProcess process_;
  std::size_t next_ = 0;
  bool is_alive_ = true;
};

}  // namespace

Setup Setup::reporting_to(Status& status) const {
  Setup setup = *this;
  setup.compile.on_step = [&status](const std::string& step) { status.show(step); };
  return setup;
}

Attempt::Attempt(const Problem& problem, const Submission& submission, Limits limits)
    : problem_(problem), submission_(submission), limits_(limits), first_(submission.link()) {}

Runner Attempt::plain_runner() {
  if (!plain_) plain_ = submission_.rebuilt_without_sanitizers();
  return {&*plain_, limits_};
}

void Attempt::run_process(Tests tests, const Listener& listener) {
  if (!first_.sanitized || tests.empty()) return runner().run_process(tests, listener);

  // Time-outs come in runs, and need not each be waited for twice.
  if (has_just_timed_out_) {
    Outcome plain = plain_runner().run_fresh(tests.first(1));
    has_just_timed_out_ = plain.verdict == Verdict::kTLE;
    if (has_just_timed_out_) {
      listener(0, plain);
      return;
    }
  }

  std::optional<PlainTwin> twin;
  runner().run_process(tests, [&](std::size_t i, Outcome& outcome) {
    const bool went_deep = outcome.answered() && outcome.usage.stack_bytes > kDeepStackBytes;
    if (broke_a_limit(outcome) || went_deep) {
      if (!twin) twin.emplace(plain_runner(), tests);
      outcome = settle(*tests[i], std::move(outcome), twin->outcome_of(i));
    }
    has_just_timed_out_ = outcome.verdict == Verdict::kTLE;
    const bool is_alive = outcome.answered();
    return listener(i, outcome) && is_alive;
  });
}

Outcome Attempt::settle(const Test& test, Outcome sanitized, Outcome plain) {
  // The optimiser may turn an endless recursion into an endless loop.
  const bool recursed_for_ever = sanitized.overflowed_stack && plain.verdict == Verdict::kTLE;
  const bool stack_sufficed = sanitized.answered() && !plain.overflowed_stack;
  if (recursed_for_ever || stack_sufficed) {
    sanitized.discarded_seconds = plain.seconds;
    return sanitized;
  }
  plain.discarded_seconds = sanitized.seconds;
  if (plain.failed()) return plain;

  // The plain build decides time and memory, but it sees no undefined behaviour.
  Runner patient = runner();
  patient.limits.seconds *= kSanitizerAllowance;
  patient.limits.megabytes *= kSanitizerAllowance;
  const std::array<const Test*, 1> alone = {&test};
  Outcome checked = patient.run_fresh(alone);
  if (broke_a_limit(checked)) {
    ++false_alarms_;
    return plain;
  }
  if (checked.verdict == Verdict::kRE) return checked;
  return plain;
}

std::vector<Hint> Attempt::hints(const std::vector<Call>& calls) const {
  return problem_.hints(calls, [&](Tests tests) {
    std::vector<Outcome> outcomes;
    double seconds_left = kProbingSeconds;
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
    texts.push_back(count_of(false_alarms_, "case") +
                    " ran without the sanitizers, which took too much time or memory.");
  }
  return texts;
}

std::string failure_footnotes(const Outcome& failure) {
  std::string text;
  if (failure.verdict == Verdict::kWA) {
    const std::string note = uninitialised_value_note(failure.answer);
    if (!note.empty()) text += "\n\n" + note;
  }
  if (!failure.prints.empty()) text += "\n\nIt printed:";
  for (const std::string_view line : lines_of(failure.prints)) text.append("\n| ").append(line);
  return text;
}

}  // namespace wsjudge
