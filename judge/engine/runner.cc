#include "judge/engine/runner.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <optional>

#include "judge/engine/death.h"
#include "judge/engine/transcript.h"
#include "judge/process/child.h"
#include "judge/process/stopwatch.h"

namespace wsjudge {
namespace {

constexpr std::size_t kMegabyte = 1 << 20;
constexpr std::size_t kStackMegabytes = 8;
constexpr std::size_t kCheckedStackMegabytes = 64;  // The checks make each frame much larger.
constexpr std::size_t kBytesAhead = 16 << 10;
constexpr std::size_t kTestsAhead = 1024;
constexpr std::size_t kManyTests = 64;
constexpr useconds_t kGatherMicroseconds = 300;
constexpr double kNotChargedSeconds = 20;  // For loading and for last words, which are the judge's.
constexpr double kLastPrintsSeconds = 0.1;

Command command_for(const Runner& runner, std::uint64_t key) {
  const Program& program = *runner.program;
  const std::size_t bytes = (runner.limits.megabytes + kStackMegabytes) * kMegabyte;
  const std::string symbols =
      fmt::format("allow_addr2line=1:symbolize={}", int{runner.locates_crashes});
  // Only the line of the fault is shown, so no trace is kept of where memory was allocated.
  const char* const memory =
      "malloc_context_size=0:detect_leaks=0:detect_stack_use_after_return=1:quarantine_size_mb=8:";
  return {.words = {program.executable},
          .environment = {{kKeyVariable, std::to_string(key)},
                          {kMemoryVariable, std::to_string(bytes)},
                          {"ASAN_OPTIONS", memory + symbols},
                          {"UBSAN_OPTIONS", "print_stacktrace=1:" + symbols}},
          .folder = program.executable.parent_path(),
          .stack_bytes = (program.checked ? kCheckedStackMegabytes : kStackMegabytes) * kMegabyte,
          .may_be_script = false};
}

// Encodes inputs a little ahead of the solution, so that neither waits for the other.
class Feeder {
 public:
  explicit Feeder(Tests tests) : tests_(tests) {}

  // What waits to be sent. The caller takes from its front.
  std::string_view& refill(std::size_t answered) {
    if (!unsent_.empty()) return unsent_;
    buffer_.clear();
    const std::size_t end = std::min(tests_.size(), answered + kTestsAhead);
    for (; encoded_ < end && buffer_.size() < kBytesAhead; ++encoded_) {
      const std::string input = tests_[encoded_]->input();
      const std::uint64_t size = input.size();
      buffer_.append(reinterpret_cast<const char*>(&size), sizeof size);
      buffer_ += input;
    }
    unsent_ = buffer_;
    return unsent_;
  }

 private:
  Tests tests_;
  std::size_t encoded_ = 0;
  std::string buffer_;
  std::string_view unsent_;  // The end of buffer_.
};

Outcome outcome_of(Answer answer, const Test& test, Stopwatch& stopwatch) {
  const bool right = test.accepts(answer.text);
  Outcome outcome = {.verdict = right ? Verdict::kAC : Verdict::kWA,
                     .answer = std::move(answer.text),
                     .prints = right ? "" : std::move(answer.prints),
                     .seconds = answer.usage.seconds,
                     .usage = answer.usage};
  // The driver's clock is the more exact, but it runs on while the child waits for a core.
  if (outcome.seconds > kTickSeconds) {
    const double charged = std::max(stopwatch.advance(), answer.usage.cpu_seconds);
    outcome.seconds = std::min(outcome.seconds, charged);
  }
  return outcome;
}

void collect_last_prints(Child& child, Transcript& transcript) {
  child.send_signal(SIGXCPU);
  Stopwatch stopwatch(child.pid());
  std::string_view no_input;
  while (child.exchange(no_input, transcript.unread(), kTickSeconds)) {
    if (stopwatch.advance() > kLastPrintsSeconds) return;
  }
}

}  // namespace

void Runner::run_process(Tests tests, const Listener& listener) const {
  if (tests.empty()) return;
  Transcript transcript;
  Child child(command_for(*this, transcript.key()));
  Stopwatch stopwatch(child.pid());
  Feeder feeder(tests);
  std::size_t current = 0;
  bool alive = true;
  bool timed_out = false;
  double seconds = 0;

  while (alive && !timed_out) {
    const double patience = std::min(kTickSeconds, limits.seconds);
    alive = child.exchange(feeder.refill(current), transcript.unread(), patience);

    const Stage stage_before = transcript.stage();
    const std::size_t current_before = current;
    while (std::optional<Answer> answer = transcript.next_answer()) {
      Outcome outcome = outcome_of(std::move(*answer), *tests[current], stopwatch);
      outcome.earlier_calls = current;
      if (!listener(current, outcome)) return;
      ++current;
      if (current == tests.size()) return;
    }
    const Stage stage = transcript.stage();
    if (current != current_before) {
      stopwatch.reset();
      seconds = 0;
      // To be woken for each answer would cost both sides more than a small case does.
      if (tests.size() - current > kManyTests) usleep(kGatherMicroseconds);
    }
    if (stage != stage_before) stopwatch.reset();

    const bool is_charged = stage == Stage::kInitialising || stage == Stage::kAnswering;
    const double elapsed = stopwatch.advance();
    if (is_charged) seconds = elapsed;
    timed_out = alive && elapsed > (is_charged ? limits.seconds : kNotChargedSeconds);
  }

  if (timed_out) collect_last_prints(child, transcript);
  const std::optional<Ending> ending = timed_out ? std::nullopt : std::optional(child.ending());
  Outcome outcome = explain_death(transcript.last_words(), ending, *program, limits);
  outcome.seconds = seconds;
  outcome.earlier_calls = current;
  listener(current, outcome);
}

Outcome Runner::run_fresh(Tests tests) const {
  std::optional<Outcome> last;
  run_process(tests, [&](std::size_t, Outcome& outcome) {
    last = std::move(outcome);
    return true;
  });
  return std::move(last).value();
}

bool Runner::passes_alone(const Test& test, const Outcome& failure) const {
  // A time just under the limit would be chance, not proof of kept state.
  constexpr double kClearlyInTime = 0.25;
  if (failure.earlier_calls == 0) return false;
  Runner alone = {program, limits, false};
  if (failure.verdict == Verdict::kTLE) alone.limits.seconds *= kClearlyInTime;
  return !alone.run_fresh(std::array{&test}).failed();
}

}  // namespace wsjudge
