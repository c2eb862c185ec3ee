// One running process of a compiled solution, held to its limits.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "judge/engine/runner.h"
#include "judge/engine/transcript.h"
#include "judge/process/child.h"
#include "judge/process/stopwatch.h"

namespace wsjudge {

class SolutionProcess {
 public:
  // Returns once the program has loaded, or has failed to.
  explicit SolutionProcess(const Runner& runner);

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

  Runner runner_;
  Transcript transcript_;
  std::optional<Child> child_;
  Stopwatch stopwatch_{0};
  std::string outbox_;
  std::size_t outbox_sent_ = 0;
  std::size_t inputs_ = 0;
  std::size_t answers_ = 0;
  bool is_alive_ = true;
};

// Puts one question at a time to a program that the judge consults, such as a checker. It starts a
// new process whenever the last has died.
class Oracle {
 public:
  explicit Oracle(const Runner& runner) : runner_(runner) {}

  Outcome ask(std::string_view input);

 private:
  static constexpr std::size_t kQuestionsPerProcess = 10'000;  // So that leaks do not add up.

  Runner runner_;
  std::optional<SolutionProcess> process_;
};

}  // namespace wsjudge
