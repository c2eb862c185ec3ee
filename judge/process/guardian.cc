#include "judge/process/guardian.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <set>

#include "judge/process/pipe.h"

namespace wsjudge {
namespace {

constexpr int kDescriptorsInUse = 256;  // The judge opens far fewer at once.

[[noreturn]] void stand_guard(int line) {
  setpgid(0, 0);  // Out of reach of a signal to the judge's group.
  // It must hold no lock of the cache, and no pipe that someone waits on.
  for (int fd = 0; fd < kDescriptorsInUse; ++fd) {
    if (fd != line) close(fd);
  }
  std::set<pid_t> groups;
  while (true) {
    pid_t message = 0;
    const ssize_t count = read(line, &message, sizeof message);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) break;
    if (message > 0) {
      groups.insert(message);
    } else {
      groups.erase(-message);
    }
  }
  for (const pid_t group : groups) kill(-group, SIGKILL);
  _exit(0);
}

}  // namespace

Guardian& Guardian::get() {
  static Guardian guardian;
  return guardian;
}

Guardian::Guardian() {
  Pipe pipe = make_pipe();
  pid_ = fork();
  if (pid_ < 0) throw_errno("the judge", "start a process");
  if (pid_ == 0) {
    pipe.write = Fd();
    stand_guard(pipe.read.get());
  }
  line_ = std::move(pipe.write);
}

Guardian::~Guardian() {
  let_go();
  waitpid(pid_, nullptr, 0);
}

void Guardian::tell(pid_t message) const {
  while (write(line_.get(), &message, sizeof message) < 0 && errno == EINTR) continue;
}

}  // namespace wsjudge
