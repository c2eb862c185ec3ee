#include "solution/bench/isolated.h"

#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cmath>
#include <csignal>
#include <ctime>
#include <system_error>

#include "solution/support/heap.h"
#include "solution/support/stack.h"

namespace word_search::bench {
namespace {

// Below this, a first run mostly measures page faults in the new process. So it is run again.
constexpr double kShortRun = 0.005;

Outcome measure(support::Solver solver, const Case& c) {
  support::Board board = to_grid(c);
  Outcome outcome{Outcome::kAnswered};
  const auto run = [&] {
    const double start = cpu_seconds();
    outcome.answer = solver(board, c.word);
    outcome.seconds = cpu_seconds() - start;
  };
  support::on_eight_megabyte_stack([&] {
    outcome.heap_bytes = support::peak_heap_of(run);
    if (outcome.seconds < kShortRun) run();
  });
  return outcome;
}

void end_after(double seconds) {
  const long long microseconds = std::llround(seconds * 1e6);
  itimerval timer{};
  timer.it_value.tv_sec = microseconds / 1'000'000;
  timer.it_value.tv_usec = microseconds % 1'000'000;
  setitimer(ITIMER_PROF, &timer, nullptr);
}

}  // namespace

double cpu_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

Outcome run_isolated(support::Solver solver, const Case& c, double cap) {
  int ends[2];
  const pid_t child = pipe(ends) == 0 ? fork() : -1;
  if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (child == 0) {
    const rlimit no_core_file{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    end_after(cap);
    const Outcome outcome = measure(solver, c);
    _exit(write(ends[1], &outcome, sizeof outcome) < 0);
  }
  close(ends[1]);
  Outcome outcome;
  const bool has_answered = read(ends[0], &outcome, sizeof outcome) == sizeof outcome;
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  if (has_answered) return outcome;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) return {Outcome::kCapped, false, cap};
  return {Outcome::kCrashed};
}

}  // namespace word_search::bench
