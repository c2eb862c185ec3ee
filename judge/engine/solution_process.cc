#include "judge/engine/solution_process.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "judge/engine/crash.h"

namespace wsjudge {
namespace {

constexpr std::size_t kMegabyte = 1 << 20;
constexpr std::size_t kStackMegabytes = 8;
constexpr std::size_t kSanitizedStackMegabytes = 64;  // The sanitizers make each frame much larger.
constexpr std::size_t kManyWaiting = 64;
constexpr useconds_t kGatherMicroseconds = 300;
constexpr double kNotChargedSeconds = 20;  // For loading and a crash report, which are the judge's.
constexpr double kLastPrintsSeconds = 0.1;

Command command_for(const Runner& runner, std::uint64_t key) {
  const Program& program = *runner.program;
  const std::size_t bytes = (runner.limits.megabytes + kStackMegabytes) * kMegabyte;
  const std::string symbols =
      fmt::format("allow_addr2line=1:symbolize={}", int{runner.locates_crashes});
  // Only the line of the fault is shown, so no trace is kept of where memory was allocated.
  const char* const memory =
      "malloc_context_size=0:detect_leaks=0:detect_stack_use_after_return=1:quarantine_size_mb=8:";
  return {
      .words = {program.executable},
      .environment = {{kKeyVariable, std::to_string(key)},
                      {kMemoryVariable, std::to_string(bytes)},
                      {"ASAN_OPTIONS", memory + symbols},
                      {"UBSAN_OPTIONS", "print_stacktrace=1:" + symbols}},
      .folder = program.executable.parent_path(),
      .stack_bytes = (program.sanitized ? kSanitizedStackMegabytes : kStackMegabytes) * kMegabyte,
      .may_be_script = false};
}

}  // namespace

SolutionProcess::SolutionProcess(const Runner& runner)
    : runner_(runner), child_(command_for(runner, transcript_.key())), stopwatch_(child_.pid()) {}

void SolutionProcess::send(std::string_view input) {
  const std::uint64_t size = input.size();
  outbox_.append(reinterpret_cast<const char*>(&size), sizeof size);
  outbox_ += input;
  ++inputs_;
}

bool SolutionProcess::exchange() {
  std::string_view unsent = std::string_view(outbox_).substr(outbox_sent_);
  const double patience = std::min(kTickSeconds, runner_.limits.seconds);
  const bool is_alive = child_.exchange(unsent, transcript_.unread(), patience);
  if (unsent.empty()) outbox_.clear();
  outbox_sent_ = outbox_.size() - unsent.size();
  return is_alive;
}

Outcome SolutionProcess::receive(const std::function<void()>& send_more) {
  if (std::optional<Answer> answer = transcript_.next_answer()) return answered(std::move(*answer));
  // To be woken for each answer would cost both sides more than a small case does.
  if (answers_ > 0 && inputs_ - answers_ > kManyWaiting) usleep(kGatherMicroseconds);

  stopwatch_.reset();
  double charged_seconds = 0;
  bool timed_out = false;
  while (is_alive_ && !timed_out) {
    if (outbox_.empty()) send_more();
    is_alive_ = exchange();
    const Stage stage_before = transcript_.stage();
    if (std::optional<Answer> answer = transcript_.next_answer())
      return answered(std::move(*answer));
    const Stage stage = transcript_.stage();
    if (stage != stage_before) stopwatch_.reset();

    const bool is_charged = stage == Stage::kInitialising || stage == Stage::kAnswering;
    const double elapsed = stopwatch_.advance();
    if (is_charged) charged_seconds = elapsed;
    timed_out = is_alive_ && elapsed > (is_charged ? runner_.limits.seconds : kNotChargedSeconds);
  }

  if (timed_out) collect_last_prints();
  const std::optional<ExitStatus> exit_status =
      timed_out ? std::nullopt : std::optional(child_.exit_status());
  Outcome outcome =
      explain_crash(transcript_.crash_report(), exit_status, *runner_.program, runner_.limits);
  outcome.seconds = charged_seconds;
  outcome.earlier_calls = answers_;
  return outcome;
}

Outcome SolutionProcess::answered(Answer answer) {
  Outcome outcome = {.verdict = Verdict::kAC,
                     .answer = std::move(answer.text),
                     .prints = std::move(answer.prints),
                     .seconds = answer.usage.seconds,
                     .usage = answer.usage,
                     .earlier_calls = answers_};
  ++answers_;
  // The driver's clock is the more exact, but it runs on while the child waits for a core.
  if (outcome.seconds > kTickSeconds) {
    const double charged = std::max(stopwatch_.advance(), answer.usage.cpu_seconds);
    outcome.seconds = std::min(outcome.seconds, charged);
  }
  return outcome;
}

void SolutionProcess::collect_last_prints() {
  child_.send_signal(SIGXCPU);
  stopwatch_.reset();
  std::string_view no_input;
  while (child_.exchange(no_input, transcript_.unread(), kTickSeconds)) {
    if (stopwatch_.advance() > kLastPrintsSeconds) return;
  }
}

Outcome Oracle::ask(std::string_view input) {
  if (!process_) process_.emplace(runner_);
  process_->send(input);
  Outcome outcome = process_->receive([] {});
  const bool is_worn = outcome.earlier_calls + 1 == kQuestionsPerProcess;
  if (!outcome.answered() || is_worn) process_.reset();
  return outcome;
}

}  // namespace wsjudge
