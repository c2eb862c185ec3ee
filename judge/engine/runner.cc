#include "judge/engine/runner.h"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <deque>
#include <optional>

#include "judge/base/clock.h"
#include "judge/engine/death.h"
#include "judge/engine/transcript.h"
#include "judge/process/child.h"

namespace wsjudge {
namespace {

constexpr std::size_t kBytesAhead = 16 << 10;
constexpr std::size_t kTestsAhead = 1024;
constexpr double kTick = 0.01;
constexpr double kStartUpGrace = 0.5;  // Loading is not the solution's time.
constexpr double kLastWordsSeconds = 10;
constexpr int kMaxTimeOuts = 3;
// Crashes end a run once there have been this many, they have taken this long, and at that rate
// they would take this long in all.
constexpr int kMinCrashes = 5;
constexpr double kMinCrashSeconds = 0.25;
constexpr double kMaxCrashSeconds = 4;

Command command_for(const Program& program, const Limits& limits, std::uint64_t key) {
  // AddressSanitizer cannot start under a memory rlimit, and needs room for its own books.
  const std::size_t rlimit_bytes = program.sanitized ? 0 : (limits.megabytes + 2) << 20;
  const std::string asan_options = fmt::format(
      "detect_leaks=0:detect_stack_use_after_return=0:quarantine_size_mb=16:allow_addr2line=1:"
      "max_allocation_size_mb={}:hard_rss_limit_mb={}",
      limits.megabytes, limits.megabytes * 5 / 4 + 64);
  return {.words = {program.executable},
          .environment = {{kKeyVariable, std::to_string(key)},
                          {kMemoryVariable, std::to_string(rlimit_bytes)},
                          {"ASAN_OPTIONS", asan_options},
                          {"UBSAN_OPTIONS", "print_stacktrace=1"}},
          .folder = program.executable.parent_path(),
          .stack_bytes = (program.sanitized ? 4 * kStackMegabytes : kStackMegabytes) << 20};
}

// The time charged to the solution since its last record.
class Stopwatch {
 public:
  explicit Stopwatch(const Child& child) : child_(child) {}

  void reset() { *this = Stopwatch(child_); }

  double read() {
    // A long gap means that the judge itself was suspended.
    const double before = std::exchange(last_read_, now());
    wall_ += std::min(last_read_ - before, 20 * kTick);
    if (wall_ < kTick) return wall_;  // Most calls end before it is worth asking the kernel.
    const double queued = child_.get().seconds_queued();
    if (queued_before_ < 0) queued_before_ = queued;
    return wall_ - std::max(0.0, queued - queued_before_);
  }

 private:
  std::reference_wrapper<const Child> child_;
  double last_read_ = now();
  double wall_ = 0;
  double queued_before_ = -1;  // Until it has been asked for.
};

}  // namespace

void Runner::run_process(std::size_t first, std::size_t end, const TestSource& tests,
                         const Listener& listener) const {
  Transcript transcript;
  Child child(command_for(program_, limits_, transcript.key()));
  Stopwatch stopwatch(child);
  std::string to_child;
  std::string_view unsent;           // The end of to_child.
  std::deque<std::string> expected;  // For the tests sent and not yet answered.
  std::size_t current = first;
  bool timed_out = false;
  double seconds = 0;

  for (bool alive = true; alive && !timed_out;) {
    if (unsent.empty()) to_child.clear();
    while (unsent.empty() && current + expected.size() < end && to_child.size() < kBytesAhead &&
           expected.size() < kTestsAhead) {
      Test test = tests(current + expected.size());
      const std::uint64_t size = test.input.size();
      to_child.append(reinterpret_cast<const char*>(&size), sizeof size).append(test.input);
      expected.push_back(std::move(test.expected));
    }
    if (unsent.empty()) unsent = to_child;
    alive = child.exchange(unsent, transcript.unread(), std::min(kTick, limits_.seconds));

    const Stage stage_before = transcript.stage();
    const std::size_t current_before = current;
    while (std::optional<Outcome> outcome = transcript.next_answer()) {
      if (outcome->answer != expected.front()) outcome->verdict = Verdict::kWA;
      if (!outcome->failed()) outcome->prints = std::string();
      expected.pop_front();
      outcome->earlier_calls = current - first;
      if (!listener(current, *outcome) || ++current == end) return;
    }
    if (current != current_before || transcript.stage() != stage_before) stopwatch.reset();

    if (transcript.stage() == Stage::kDying) {
      timed_out = stopwatch.read() > kLastWordsSeconds;
    } else {
      const double grace = transcript.stage() == Stage::kLoading ? kStartUpGrace : 0;
      seconds = stopwatch.read();
      timed_out = alive && seconds > limits_.seconds + grace;
    }
  }

  if (timed_out) {
    child.send_signal(SIGXCPU);
    const double deadline = now() + 10 * kTick;
    unsent = {};
    while (child.exchange(unsent, transcript.unread(), kTick) && now() < deadline) continue;
  }
  Outcome outcome =
      explain_death(transcript.last_words(),
                    timed_out ? std::nullopt : std::optional(child.ending()), program_, limits_);
  outcome.seconds = seconds;
  outcome.earlier_calls = current - first;
  listener(current, outcome);
}

Outcome Runner::run_fresh(const std::vector<Test>& tests) const {
  Outcome last;
  run_process(
      0, tests.size(), [&](std::size_t i) { return tests[i]; },
      [&](std::size_t, Outcome& outcome) {
        last = std::move(outcome);
        return true;
      });
  return last;
}

std::vector<Outcome> Runner::run_all(std::size_t count, const TestSource& tests,
                                     const std::function<void(std::size_t)>& progress) const {
  std::vector<Outcome> outcomes;
  outcomes.reserve(count);
  int time_outs = 0;
  int crashes = 0;
  double crash_seconds = 0;
  while (outcomes.size() < count) {
    double last_answer = now();
    run_process(outcomes.size(), count, tests, [&](std::size_t i, Outcome& outcome) {
      if (outcome.answered()) last_answer = now();
      outcomes.push_back(std::move(outcome));
      progress(i + 1);
      return true;
    });
    const Outcome& last = outcomes.back();
    if (last.verdict == Verdict::kTLE) {
      ++time_outs;
    } else if (!last.answered()) {
      ++crashes;
      crash_seconds += now() - last_answer;
    }
    if (last.at_start_up || time_outs == kMaxTimeOuts) break;
    if (crashes >= kMinCrashes && crash_seconds > kMinCrashSeconds &&
        crash_seconds * count / outcomes.size() > kMaxCrashSeconds) {
      break;
    }
  }
  return outcomes;
}

bool Runner::passes_alone(const Test& test, const Outcome& failure) const {
  if (failure.earlier_calls == 0) return false;
  // A time just under the limit would be chance, not proof of kept state.
  Limits limits = limits_;
  if (failure.verdict == Verdict::kTLE) limits.seconds /= 4;
  return !Runner(program_, limits).run_fresh({test}).failed();
}

}  // namespace wsjudge
