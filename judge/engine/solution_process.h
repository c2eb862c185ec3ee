// One running process of a compiled solution, held to its limits. Its inputs are only bytes here.
//
// The process model is LeetCode's: one child takes the inputs one after another, so static state
// survives between them. A crash or a time-out ends that child and costs one input. An input's
// time is wall-clock time less the time the child waited for a core, so spinning and sleeping
// both count, and a busy machine does not.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "judge/compile/compile.h"
#include "judge/engine/transcript.h"
#include "judge/process/child.h"
#include "judge/process/stopwatch.h"

namespace wsjudge {

class SolutionProcess {
 public:
  // Returns once the program has loaded, or has failed to.
  explicit SolutionProcess(const ProcessSetup& setup);

  // Queues an input. It is sent while receive() waits.
  void send(std::string_view input);
  std::size_t unsent_bytes() const { return outbox_.size() - outbox_sent_; }

  // The outcome of the next input: AC for any answer, right or not. After any other verdict the
  // process is gone. `send_more` is called whenever all that was queued has been sent.
  Outcome receive(const std::function<void()>& send_more);

 private:
  void start();
  bool exchange();
  Outcome await_outcome(const std::function<void()>& send_more);
  Outcome answered(Answer answer);
  double charged_seconds(const Answer& answer);
  void collect_last_prints();

  ProcessSetup setup_;
  Transcript transcript_;
  std::optional<Child> child_;
  Stopwatch stopwatch_{0};
  std::string outbox_;
  std::size_t outbox_sent_ = 0;
  std::size_t inputs_ = 0;
  std::size_t answers_ = 0;
  bool is_alive_ = true;
};

// Puts one question at a time to a program, such as a checker or a good solution. It starts a
// new process whenever the last has died.
class Worker {
 public:
  explicit Worker(const ProcessSetup& setup) : setup_(setup) {}

  Outcome ask(std::string_view input);

 private:
  static constexpr std::size_t kQuestionsPerProcess = 10'000;  // So that leaks do not add up.

  ProcessSetup setup_;
  std::optional<SolutionProcess> process_;
};

}  // namespace wsjudge
