#include "judge/driver/driver.h"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace wsjudge {
namespace {

constexpr int kLowestRecordFd = 100;  // Out of the way of what a solution opens and closes.

std::uint64_t key = 0;
int record_fd = -1;
bool is_fork = false;

void send_bytes(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(record_fd, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return;
    if (count > 0) bytes.remove_prefix(count);
  }
}

// Runs before the solution's static initialisers, which can crash, hang and print too.
__attribute__((constructor(101))) void set_up() {
  key = number_in(kKeyVariable);
  record_fd = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, kLowestRecordFd);
  pthread_atfork(nullptr, nullptr, [] { is_fork = true; });
  tame_prints();
  report_crashes();
  send_record(Event::kLoaded);
  start_meters(number_in(kMemoryVariable));
}

}  // namespace

std::uint64_t number_in(const char* variable) {
  const char* const text = std::getenv(variable);
  return text != nullptr ? std::strtoull(text, nullptr, 10) : 0;
}

void send_record(Event event, std::string_view text, const Usage& usage) {
  if (is_fork) _exit(0);  // The solution forked; only the original answers.
  const bool goes_on = event <= Event::kAnswer;
  pause_memory_limit();  // It must cut neither this record nor a sanitizer's report in two.
  std::fflush(stdout);
  if (goes_on) std::fflush(stderr);

  // A short record goes in one write, so that no thread's print can get into it.
  const Record record = {key, event, static_cast<std::uint32_t>(text.size()), usage,
                         reinterpret_cast<std::uintptr_t>(&errno)};
  std::array<char, _POSIX_PIPE_BUF> first_part;
  std::memcpy(first_part.data(), &record, sizeof record);
  const std::size_t copied =
      text.copy(first_part.data() + sizeof record, first_part.size() - sizeof record);
  send_bytes({first_part.data(), sizeof record + copied});
  send_bytes(text.substr(copied));
  if (goes_on) resume_memory_limit();
}

void serve() {
  std::FILE* const inputs = fdopen(kInputFd, "rb");
  send_record(Event::kReady);
  std::string input;
  for (std::uint64_t size = 0; std::fread(&size, sizeof size, 1, inputs) == 1;) {
    input.resize(size);
    if (std::fread(input.data(), 1, size, inputs) != size) break;
    renew_print_allowance();
    errno = 0;
    const std::string answer = answer_input(input);
    if (answer.size() > kMaxAnswerBytes) fail_call("the answer is larger than the limit of 64 MB");
    send_record(Event::kAnswer, answer, last_usage());
  }
  _exit(0);
}

}  // namespace wsjudge
