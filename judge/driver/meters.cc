// Measures each call, and holds the process to its memory limit. Memory counts once it is touched,
// so the limit is a look at the process's peak: on a timer, and after each call that took a while.
#include <sys/resource.h>
#include <sys/time.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <new>

#include "judge/base/system.h"
#include "judge/driver/driver.h"
#include "judge/driver/tracing.h"

namespace wsjudge {
namespace {

constexpr int kTimerMicroseconds = 10'000;     // Of processor time, so a sleeper is not woken.
constexpr double kSecondsBetweenLooks = 1e-3;  // Too short to touch more than a few megabytes.

// To read the thread's clock is a system call, which costs as much as a small case. So a reading
// serves for a moment, and a call that takes only a moment is timed by the wall clock.
constexpr double kMomentSeconds = 1e-4;
double cpu_reading = 0;
double cpu_read_at = 0;
std::uint64_t waits_reading = 0;

std::size_t most_bytes = 0;
std::atomic<std::size_t> peak_bytes = 0;
std::atomic<bool> limit_is_paused = false;
double last_look = 0;
std::size_t stack_bytes = 0;

std::atomic<std::uint64_t> allocations = 0;
std::atomic<std::uint64_t> allocated_bytes = 0;
Usage at_begin;
Usage last_call;
std::atomic<std::uint64_t> steps_begun = 0;

double seconds_on(clockid_t clock) {
  constexpr double kNanosecond = 1e-9;
  timespec time = {};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * kNanosecond;
}

std::uint64_t waits_so_far() {
  rusage usage = {};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_nvcsw;
}

// Of the call that has just taken this long by the wall clock.
Usage times_within(double seconds) {
  if (seconds < kMomentSeconds) return {seconds, seconds};
  const double cpu_seconds = seconds_on(CLOCK_THREAD_CPUTIME_ID) - cpu_reading;
  return {seconds, std::min(seconds, cpu_seconds), waits_so_far() - waits_reading};
}

// Two threads may lose a count between them, which costs less than a locked addition.
void add(std::atomic<std::uint64_t>& counter, std::uint64_t amount) {
  counter.store(counter.load(std::memory_order_relaxed) + amount, std::memory_order_relaxed);
}

void count_allocation(std::size_t bytes) {
  add(allocations, 1);
  add(allocated_bytes, bytes);
}

void enforce_memory_limit() {
  if (limit_is_paused) return;
  peak_bytes = own_peak_bytes();
  if (peak_bytes > most_bytes) die(Event::kOutOfMemory);
}

void on_timer(int /*signal*/) {
  const int saved_errno = errno;
  enforce_memory_limit();
  errno = saved_errno;
}

}  // namespace

#ifdef WSJUDGE_SANITIZED
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*,
                                                                  std::size_t),
                                                         void (*)(const volatile void*));
#endif

void start_meters(std::size_t limit_bytes) {
#ifdef WSJUDGE_SANITIZED
  __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void*, std::size_t bytes) { count_allocation(bytes); },
      [](const volatile void*) {});
#endif
  most_bytes = own_peak_bytes() + limit_bytes;
  struct sigaction action = {};
  action.sa_handler = on_timer;
  action.sa_flags = SA_RESTART | SA_ONSTACK;
  sigaction(SIGPROF, &action, nullptr);
  const itimerval timer = {{0, kTimerMicroseconds}, {0, kTimerMicroseconds}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

void pause_memory_limit() { limit_is_paused = true; }
void resume_memory_limit() { limit_is_paused = false; }

void begin_call() {
  is_in_case.store(true, std::memory_order_relaxed);
  steps_begun = 0;
  at_begin.allocations = allocations;
  at_begin.allocated_bytes = allocated_bytes;
  at_begin.seconds = seconds_on(CLOCK_MONOTONIC);
  if (at_begin.seconds - cpu_read_at < kMomentSeconds) return;
  waits_reading = waits_so_far();
  cpu_reading = seconds_on(CLOCK_THREAD_CPUTIME_ID);
  cpu_read_at = seconds_on(CLOCK_MONOTONIC);
  at_begin.seconds = cpu_read_at;
}

void end_call() {
  const double end = seconds_on(CLOCK_MONOTONIC);
  is_in_case.store(false, std::memory_order_relaxed);
  const double seconds = end - at_begin.seconds;
  last_call = times_within(seconds);
  last_call.allocations = allocations - at_begin.allocations;
  last_call.allocated_bytes = allocated_bytes - at_begin.allocated_bytes;
  const bool may_have_grown = stack_bytes == 0 || seconds >= kMomentSeconds;
  if (may_have_grown) stack_bytes = own_stack_bytes();
  if (end - last_look < kSecondsBetweenLooks) return;
  last_look = end;
  enforce_memory_limit();
}

void begin_step() { add(steps_begun, 1); }

Usage last_usage() {
  Usage usage = last_call;
  usage.peak_bytes = peak_bytes;
  usage.stack_bytes = stack_bytes;
  usage.steps_begun = steps_begun;
  usage.calls_begun = calls_begun;
  usage.running_call = running_call;
  return usage;
}

}  // namespace wsjudge

// AddressSanitizer must keep its own operator new. These are weak, as a solution may bring its own.
#ifndef WSJUDGE_SANITIZED
__attribute__((weak)) void* operator new(std::size_t bytes) {
  wsjudge::count_allocation(bytes);
  void* const memory = std::malloc(bytes == 0 ? 1 : bytes);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

__attribute__((weak)) void operator delete(void* memory) noexcept { std::free(memory); }

__attribute__((weak)) void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  operator delete(memory);
}
#endif
