// The driver of `wsjudge debug` and `trace`: it makes one call on an input that is linked in, and
// prints the answer. It has no limits and catches nothing, so a debugger stops where a fault
// happens.
#include <sys/resource.h>

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "judge/driver/call.h"
#include "judge/driver/tracing.h"

extern const char wsjudge_input[];
extern const std::size_t wsjudge_input_size;

namespace wsjudge {
namespace {

// This file is linked first, so this runs before the solution's static initialisers.
__attribute__((constructor)) void prepare_for_tracing() {
  if (std::getenv(kAnswerFileVariable) == nullptr) return;
  if (std::freopen("/dev/null", "r", stdin) == nullptr) std::abort();
  for (std::FILE* const stream : {stdout, stderr}) {
    if (std::freopen("/dev/null", "w", stream) == nullptr) std::abort();
  }
  rlimit limit = {};
  getrlimit(RLIMIT_CPU, &limit);
  limit.rlim_cur = kTracedSeconds;
  setrlimit(RLIMIT_CPU, &limit);
}

}  // namespace

void begin_call() {}
void end_call() {}
void begin_step() {}

void fail_call(std::string_view cause) {
  std::cerr << cause << '\n';
  std::abort();
}

[[noreturn]] void serve() {
  const std::string answer = answer_input({wsjudge_input, wsjudge_input_size});
  if (const char* const file = std::getenv(kAnswerFileVariable)) std::ofstream(file) << answer;
  std::cout.flush();
  std::puts(answer.c_str());
  std::fflush(stdout);
  std::_Exit(0);
}

}  // namespace wsjudge

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers ask for their options by these names.
extern "C" const char* __asan_default_options() {
  return "abort_on_error=1:verify_asan_link_order=0:detect_leaks=0:detect_stack_use_after_return=1";
}
extern "C" const char* __ubsan_default_options() { return "abort_on_error=1"; }
// NOLINTEND(bugprone-reserved-identifier)
