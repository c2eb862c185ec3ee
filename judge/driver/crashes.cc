// Names the cause of a crash from inside the dying process. The handlers use stdio, which is not
// safe in a signal handler; if that hangs or crashes, the judge still has the time limit and the
// exit status.
#include <cxxabi.h>
#include <sys/resource.h>
#include <unistd.h>
#include <unwind.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <exception>
#include <new>
#include <typeinfo>

#include "judge/base/system.h"
#include "judge/driver/driver.h"

#ifdef WSJUDGE_SANITIZED
extern "C" void __sanitizer_print_stack_trace();  // NOLINT(bugprone-reserved-identifier)
#endif

namespace wsjudge {
namespace {

constexpr int kMostFrames = 40;

std::uintptr_t stack_top = 0;
std::uintptr_t stack_reach = 0;

_Unwind_Reason_Code print_frame(_Unwind_Context* frame, void* frames_left) {
  int was_interrupted = 0;
  std::uintptr_t address = _Unwind_GetIPInfo(frame, &was_interrupted);
  if (was_interrupted == 0) --address;  // From the return address back into the call.
  dprintf(STDERR_FILENO, "\n%s0x%llx\n", kFrameMark,
          static_cast<unsigned long long>(address - own_load_bias()));
  return --*static_cast<int*>(frames_left) > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void print_backtrace([[maybe_unused]] Event event) {
#ifdef WSJUDGE_SANITIZED
  // A time-out can come while the sanitizers hold their locks.
  if (event != Event::kTimeUp) return __sanitizer_print_stack_trace();
#endif
  int frames_left = kMostFrames;
  _Unwind_Backtrace(print_frame, &frames_left);
}

void on_signal(int signal, siginfo_t* info, void* /*context*/) {
  if (signal == SIGXCPU) die(Event::kTimeUp);  // The judge wants the last prints, and the line.
  if (signal == SIGSEGV && info->si_code > 0) {
    const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(info->si_addr);
    if (stack_top - address < stack_reach) die(Event::kStackOverflow);
    if (errno == ENOMEM) die(Event::kOutOfMemory);  // It used the null that malloc returned.
  }
  const char number = static_cast<char>(signal);
  die(Event::kSignal, {&number, 1});
}

[[noreturn]] void on_terminate() {
  const std::type_info* const type = abi::__cxa_current_exception_type();
  if (type == nullptr) std::abort();
  const char* const name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
  const auto with_type = [&](const std::string& text) {
    return (name != nullptr ? name : type->name()) + text;
  };
  try {
    throw;
  } catch (const std::bad_array_new_length&) {  // A negative size, not a lack of memory.
    die(Event::kException, with_type(""));
  } catch (const std::bad_alloc&) {
    die(Event::kOutOfMemory);
  } catch (const std::exception& error) {
    die(Event::kException, with_type(std::string(": ") + error.what()));
  } catch (const std::string& text) {
    die(Event::kException, "std::string: " + text);
  } catch (const char* text) {
    die(Event::kException, with_type(std::string(": ") + text));
  } catch (...) {
    die(Event::kException, with_type(""));
  }
}

void announce_sanitizer_report() { send_record(Event::kSanitizer, {}, last_usage()); }

}  // namespace

void die(Event event, std::string_view text) {
  send_record(event, text, last_usage());
  std::fflush(stderr);  // A failed assertion's message waits here.
  if (event != Event::kOutOfMemory) print_backtrace(event);
  _exit(1);
}

void fail_call(std::string_view cause) { die(Event::kFailedCheck, cause); }

void report_crashes() {
  rlimit stack_limit = {};
  getrlimit(RLIMIT_STACK, &stack_limit);
  stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  stack_reach = stack_limit.rlim_cur + (1 << 20);  // With the guard gap below the stack.

  static std::array<char, 1 << 18> spare_stack;  // The usual one may be full.
  stack_t stack = {};
  stack.ss_sp = spare_stack.data();
  stack.ss_size = spare_stack.size();
  sigaltstack(&stack, nullptr);

  struct sigaction action = {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU}) {
    sigaction(signal, &action, nullptr);
  }
  std::set_terminate(on_terminate);
}

}  // namespace wsjudge

// The sanitizers call these before they print a report.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" void __asan_on_error() { wsjudge::announce_sanitizer_report(); }
extern "C" void __ubsan_on_report() { wsjudge::announce_sanitizer_report(); }
// NOLINTEND(bugprone-reserved-identifier)
