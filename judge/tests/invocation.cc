#include "judge/tests/invocation.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "judge/process/pipe.h"

namespace wsjudge {
namespace {

constexpr int kPatienceMs = 180'000;

[[noreturn]] void execute(const std::vector<std::string>& words, const Launch& launch) {
  for (const auto& [name, value] : launch.environment) {
    value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
  }
  std::vector<char*> arguments(words.size() + 1);
  std::transform(words.begin(), words.end(), arguments.begin(),
                 [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  if (chdir(launch.folder.c_str()) == 0) execvp(arguments[0], arguments.data());
  _exit(127);
}

// Sets `read_end`, and returns the other.
Fd open_pipe(Fd& read_end) {
  Pipe pipe = make_pipe();
  read_end = std::move(pipe.read);
  return std::move(pipe.write);
}

// A file with no name that holds these bytes.
Fd open_input(const std::string& bytes) {
  const TempDir folder(fs::temp_directory_path());
  write_file(folder.path() / "input", bytes);
  return Fd(open((folder.path() / "input").c_str(), O_RDONLY | O_CLOEXEC));
}

// Sets `outer_end`, and returns the end that a program sees.
Fd open_terminal(Fd& outer_end) {
  outer_end = Fd(posix_openpt(O_RDWR | O_NOCTTY));
  const int outer = outer_end.get();
  if (!outer_end || grantpt(outer) != 0 || unlockpt(outer) != 0)
    throw_errno("the test", "make a terminal");
  fcntl(outer, F_SETFD, FD_CLOEXEC);
  return Fd(open(ptsname(outer), O_RDWR | O_NOCTTY | O_CLOEXEC));
}

}  // namespace

Invocation::Invocation(const std::vector<std::string>& words, const Launch& launch) {
  if (launch.terminal) {
    const Fd terminal = open_terminal(out_);
    pid_ = fork();
    if (pid_ == 0) {
      setsid();
      ioctl(terminal.get(), TIOCSCTTY, 0);
      for (int fd = 0; fd < 3; ++fd) dup2(terminal.get(), fd);
      execute(words, launch);
    }
  } else {
    const std::array<Fd, 3> streams = {open_input(launch.input), open_pipe(out_), open_pipe(err_)};
    pid_ = fork();
    if (pid_ == 0) {
      for (int fd = 0; fd < 3; ++fd) dup2(streams[fd].get(), fd);
      execute(words, launch);
    }
  }
  if (pid_ < 0) throw_errno(words[0], "start");
}

Invocation::~Invocation() {
  if (pid_ == 0) return;
  send_signal(SIGTERM);
  waitpid(pid_, nullptr, 0);
}

bool Invocation::read_some() {
  std::array<pollfd, 2> ready = {{{out_.get(), POLLIN, 0}, {err_.get(), POLLIN, 0}}};
  if ((!out_ && !err_) || poll(ready.data(), ready.size(), kPatienceMs) <= 0) return false;
  const bool is_out = ready[0].revents != 0;
  Fd& stream = is_out ? out_ : err_;
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(stream.get(), buffer.data(), buffer.size());
  if (count > 0) {
    (is_out ? result_.out : result_.err).append(buffer.data(), count);
    return true;
  }
  // Closing a terminal would hang up on a program that has yet to exit.
  if (isatty(stream.get()) != 0) return false;
  stream = Fd();
  return true;
}

bool Invocation::await(std::string_view text) {
  while (result_.out.find(text, awaited_) == std::string::npos) {
    if (!read_some()) return false;
  }
  awaited_ = result_.out.find(text, awaited_) + text.size();
  return true;
}

void Invocation::type(std::string_view keys) { write_all(out_.get(), keys, "the terminal"); }

void Invocation::send_signal(int signal) const { kill(pid_, signal); }

Result Invocation::wait() {
  while (read_some()) continue;
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  result_.status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  return result_;
}

}  // namespace wsjudge
