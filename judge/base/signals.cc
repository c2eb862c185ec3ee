#include "judge/base/signals.h"

#include <array>
#include <csignal>
#include <cstdlib>

namespace wsjudge {
namespace {

constexpr std::array<int, 4> kStopSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
volatile std::sig_atomic_t received = 0;

}  // namespace

void catch_signals() {
  struct sigaction action = {};  // No SA_RESTART: a blocked read must return.
  action.sa_handler = [](int signal) { received = signal; };
  for (const int signal : kStopSignals) {
    struct sigaction before = {};
    sigaction(signal, &action, &before);
    const bool under_nohup = signal == SIGHUP && before.sa_handler == SIG_IGN;
    if (under_nohup) sigaction(signal, &before, nullptr);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // Were it inherited as ignored, exit statuses would be lost.
}

void check_interrupt() {
  if (received != 0) throw Interrupted{received};
}

void restore_signals() {
  for (const int signal : kStopSignals) std::signal(signal, SIG_DFL);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
}

void die_of(Interrupted interrupted) {
  restore_signals();
  std::raise(interrupted.signal);
  std::_Exit(128 + interrupted.signal);
}

}  // namespace wsjudge
