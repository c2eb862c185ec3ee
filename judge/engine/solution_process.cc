#include "judge/engine/solution_process.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "judge/engine/crash.h"

namespace wsjudge {
namespace {

constexpr std::size_t kSanitizedStackBytes = 8 * kStackBytes;  // Each frame is much larger.
constexpr std::size_t kManyWaiting = 64;
constexpr useconds_t kGatherMicroseconds = 300;
constexpr double kNotChargedSeconds = 20;  // For loading and a crash report, which are the judge's.
constexpr double kLastPrintsSeconds = 0.1;

Command command_for(const ProcessSetup& setup, std::uint64_t key) {
  const Program& program = *setup.program;
  const std::size_t bytes = setup.limits.megabytes * kMegabyte + kStackBytes;
  Environment environment =
      program.sanitized ? sanitizer_environment(setup.locates_crashes) : Environment();
  environment.emplace_back(kKeyVariable, std::to_string(key));
  environment.emplace_back(kMemoryVariable, std::to_string(bytes));
  environment.emplace_back(kTracedCallVariable, std::to_string(setup.traced_call));
  return {.words = {program.executable},
          .environment = environment,
          .folder = program.executable.parent_path(),
          .stack_bytes = program.sanitized ? kSanitizedStackBytes : kStackBytes,
          .may_be_script = false};
}

}  // namespace

SolutionProcess::SolutionProcess(const ProcessSetup& setup) : setup_(setup) {
  const int most_starts = setup.program->sanitized ? kSanitizedStarts : 1;
  for (int starts = 0; starts < most_starts; ++starts) {
    start();
    const bool died_loading = !is_alive_ && transcript_.stage() == Stage::kLoading;
    if (!died_loading) return;
  }
}

void SolutionProcess::start() {
  transcript_ = Transcript();
  child_.emplace(command_for(setup_, transcript_.key()));
  stopwatch_ = Stopwatch(child_->pid());
  is_alive_ = true;
  while (is_alive_ && transcript_.stage() == Stage::kLoading &&
         stopwatch_.advance() < kNotChargedSeconds) {
    is_alive_ = exchange();
    transcript_.next_answer();  // There is none yet, but the stage moves on.
  }
}

void SolutionProcess::send(std::string_view input) {
  const std::uint64_t size = input.size();
  outbox_.append(reinterpret_cast<const char*>(&size), sizeof size);
  outbox_ += input;
  ++inputs_;
}

bool SolutionProcess::exchange() {
  std::string_view unsent = std::string_view(outbox_).substr(outbox_sent_);
  const double patience = std::min(kTickSeconds, setup_.limits.seconds);
  const bool is_alive = child_->exchange(unsent, transcript_.unread(), patience);
  if (unsent.empty()) outbox_.clear();
  outbox_sent_ = outbox_.size() - unsent.size();
  return is_alive;
}

Outcome SolutionProcess::receive(const std::function<void()>& send_more) {
  Outcome outcome = await_outcome(send_more);
  outcome.program = setup_.program;
  outcome.earlier_calls = answers_;
  outcome.trace = transcript_.take_trace();
  ++answers_;
  return outcome;
}

Outcome SolutionProcess::await_outcome(const std::function<void()>& send_more) {
  stopwatch_.reset();
  if (std::optional<Answer> answer = transcript_.next_answer()) return answered(std::move(*answer));
  // To be woken for each answer would cost both sides more than a small case does.
  if (answers_ > 0 && inputs_ - answers_ > kManyWaiting) usleep(kGatherMicroseconds);

  double seconds = 0;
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
    if (is_charged) seconds = elapsed;
    timed_out = is_alive_ && elapsed > (is_charged ? setup_.limits.seconds : kNotChargedSeconds);
  }

  if (timed_out) collect_last_prints();
  const std::optional<ExitStatus> exit_status =
      timed_out ? std::nullopt : std::optional(child_->exit_status());
  Outcome outcome = explain_crash(transcript_.crash_report(), exit_status, setup_);
  outcome.seconds = seconds;
  return outcome;
}

Outcome SolutionProcess::answered(Answer answer) {
  const double seconds = charged_seconds(answer);
  Outcome outcome = {.verdict = Verdict::kAC,
                     .prints = std::move(answer.prints),
                     .seconds = seconds,
                     .usage = answer.usage};
  // The solution runs ahead of the judge, which may have been busy when the time ran out.
  if (seconds > setup_.limits.seconds) {
    outcome.verdict = Verdict::kTLE;
    outcome.cause = time_out_cause(setup_.limits);
  } else {
    outcome.answer = std::move(answer.text);
  }
  return outcome;
}

// The driver's clock is the most exact, but it runs on while the child waits for a core, or for the
// judge to read its prints. So a long call is charged the greatest of three lower bounds.
double SolutionProcess::charged_seconds(const Answer& answer) {
  const Usage& usage = answer.usage;
  if (usage.seconds <= std::min(kTickSeconds, setup_.limits.seconds)) return usage.seconds;
  const double never_queued =
      answer.prints.empty() ? usage.seconds - seconds_queued(child_->pid()) : 0;
  return std::min(usage.seconds, std::max({stopwatch_.advance(), usage.cpu_seconds, never_queued}));
}

void SolutionProcess::collect_last_prints() {
  child_->send_signal(SIGXCPU);
  stopwatch_.reset();
  std::string_view no_input;
  while (child_->exchange(no_input, transcript_.unread(), kTickSeconds)) {
    if (stopwatch_.advance() > kLastPrintsSeconds) return;
  }
}

Outcome Worker::ask(std::string_view input) {
  if (!process_) process_.emplace(setup_);
  process_->send(input);
  Outcome outcome = process_->receive([] {});
  const bool is_worn = outcome.earlier_calls + 1 == kQuestionsPerProcess;
  if (!outcome.answered() || is_worn) process_.reset();
  return outcome;
}

}  // namespace wsjudge
