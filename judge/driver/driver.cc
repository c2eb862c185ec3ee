#include "judge/driver/driver.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

namespace wsjudge {
namespace {

std::uint64_t key = 0;
int record_fd = -1;
pid_t own_pid = 0;

std::uint64_t number_in(const char* variable) {
  const char* const text = std::getenv(variable);
  return text != nullptr ? std::strtoull(text, nullptr, 10) : 0;
}

// Set here, not before exec, where static arrays over the limit would show as a bare SIGSEGV.
void limit_memory(rlim_t bytes) {
  const rlimit limit = {bytes, bytes};
  setrlimit(RLIMIT_DATA, &limit);
  if (mmap(nullptr, 1, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED) {
    send_record(Event::kOutOfMemory);
    _exit(1);
  }
}

// Runs before the solution's static initialisers, which can crash, hang and print too.
__attribute__((constructor(101))) void set_up() {
  key = number_in(kKeyVariable);
  record_fd = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 100);
  own_pid = getpid();
  tame_prints();
  report_crashes();
  send_record(Event::kLoaded);
  if (const rlim_t bytes = number_in(kMemoryVariable); bytes != 0) limit_memory(bytes);
}

}  // namespace

void send_record(Event event, std::string_view text, double seconds) {
  if (getpid() != own_pid) _exit(0);  // The solution forked; only the original answers.
  std::fflush(stdout);
  if (event <= Event::kAnswer) std::fflush(stderr);
  // Under PIPE_BUF, so that the record arrives in one piece.
  const std::uint32_t size = std::min<std::size_t>(text.size(), 400);
  Record record = {key, event, size, seconds};
  const std::array<iovec, 2> parts = {
      {{&record, sizeof record}, {const_cast<char*>(text.data()), size}}};
  while (writev(record_fd, parts.data(), parts.size()) < 0 && errno == EINTR) continue;
}

}  // namespace wsjudge

// The linker's --wrap=main starts the program here, so a main in the user's file is never called.
extern "C" int __wrap_main() {  // NOLINT(bugprone-reserved-identifier)
  using namespace wsjudge;
  std::FILE* const inputs = fdopen(kInputFd, "rb");
  send_record(Event::kReady);
  std::string input;
  for (std::uint64_t size = 0; std::fread(&size, sizeof size, 1, inputs) == 1;) {
    input.resize(size);
    if (std::fread(input.data(), 1, size, inputs) != size) break;
    renew_print_allowance();
    errno = 0;
    double seconds = 0;
    const std::string answer = answer_input(input, seconds);
    send_record(Event::kAnswer, answer, seconds);
  }
  _exit(0);
}
