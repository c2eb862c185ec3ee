#include "solution/bench/isolated.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <system_error>

#include "solution/support/heap.h"
#include "solution/support/stack.h"

namespace word_search::bench {
namespace {

Outcome measure(support::Solver solver, support::Puzzle& puzzle) {
  using Clock = std::chrono::steady_clock;
  Outcome outcome{Outcome::kAnswered};
  support::on_eight_megabyte_stack([&] {
    outcome.heap_bytes = support::peak_heap_of([&] {
      const auto start = Clock::now();
      outcome.answer = solver(puzzle.board, puzzle.word);
      outcome.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    });
  });
  return outcome;
}

}  // namespace

Outcome run_isolated(support::Solver solver, support::Puzzle& puzzle, double cap) {
  int ends[2];
  const pid_t child = pipe(ends) == 0 ? fork() : -1;
  if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (child == 0) {
    const rlimit no_core_file{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    const Outcome outcome = measure(solver, puzzle);
    _exit(write(ends[1], &outcome, sizeof outcome) < 0);
  }
  close(ends[1]);
  Outcome outcome;
  pollfd result{ends[0], POLLIN, 0};
  if (poll(&result, 1, static_cast<int>(cap * 1000)) == 0) {
    outcome = {Outcome::kCapped, false, cap};
    kill(child, SIGKILL);
  } else if (read(ends[0], &outcome, sizeof outcome) != sizeof outcome) {
    outcome = {Outcome::kCrashed};
  }
  close(ends[0]);
  waitpid(child, nullptr, 0);
  return outcome;
}

}  // namespace word_search::bench
