// The driver of `wsjudge debug`: it makes one call on an input that is linked in, and prints the
// answer. It has no limits and catches nothing, so a debugger stops where a fault happens.
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "judge/driver/call.h"

extern const std::string_view wsjudge_input;

namespace wsjudge {

void begin_call() {}
void end_call() {}
void begin_step() {}

void fail_call(std::string_view cause) {
  std::cerr << cause << '\n';
  std::abort();
}

[[noreturn]] void serve() {
  const std::string answer = answer_input(wsjudge_input);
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
