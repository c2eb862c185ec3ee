#include "judge/process/child.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstring>
#include <fstream>
#include <sstream>

#include "judge/base/clock.h"
#include "judge/base/signals.h"

namespace wsjudge {
namespace {

constexpr int kCannotStart = 127;

struct Pipe {
  Fd read, write;
};

Pipe make_pipe() {
  std::array<int, 2> ends = {};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("the judge", "make a pipe");
  // Above the descriptors that the child's ends are moved to, so that no move overwrites another.
  const auto raised = [](Fd fd) { return Fd(fcntl(fd.get(), F_DUPFD_CLOEXEC, 10)); };
  return {raised(Fd(ends[0])), raised(Fd(ends[1]))};
}

void set_limit(int resource, rlim_t value) {
  rlimit limit = {};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

void execute(const Command& command) {
  for (const auto& [name, value] : command.environment) setenv(name.c_str(), value.c_str(), 1);
  if (command.stack_bytes != 0) set_limit(RLIMIT_STACK, command.stack_bytes);
  if (command.data_bytes != 0) set_limit(RLIMIT_DATA, command.data_bytes);
  std::vector<char*> words(command.words.size() + 1);
  std::transform(command.words.begin(), command.words.end(), words.begin(),
                 [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  if (command.folder.empty() || chdir(command.folder.c_str()) == 0) execvp(words[0], words.data());
  throw_errno(command.words[0], "start");
}

}  // namespace

Child::Child(const std::function<void()>& body) {
  Pipe input = make_pipe();
  Pipe output = make_pipe();
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // Orphaned grandchildren come here to be reaped.
  pid_ = fork();
  if (pid_ < 0) throw_errno("the judge", "start a process");
  setpgid(pid_, 0);  // On both sides, so that the group exists whichever runs first.
  if (pid_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    restore_signals();
    set_limit(RLIMIT_CORE, 0);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(output.write.get(), STDOUT_FILENO);
    dup2(output.write.get(), STDERR_FILENO);
    dup2(input.read.get(), 3);
    try {
      body();
    } catch (const std::exception& error) {
      dprintf(STDERR_FILENO, "%s\n", error.what());
      _exit(kCannotStart);
    } catch (const Interrupted&) {  // Must not unwind into the parent's destructors.
      _exit(kCannotStart);
    }
    _exit(0);
  }
  input_ = std::move(input.write);
  output_ = std::move(output.read);
  fcntl(input_.get(), F_SETFL, O_NONBLOCK);
  fcntl(output_.get(), F_SETFL, O_NONBLOCK);
}

Child::Child(const Command& command) : Child([&] { execute(command); }) {}

Child::~Child() {
  if (!ending_) kill_group();
}

void Child::kill_group() {
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);  // It may have left the group.
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) continue;
  while (waitpid(-pid_, nullptr, 0) > 0 || errno == EINTR) continue;
  ending_ = WIFSIGNALED(status) ? Ending{0, WTERMSIG(status)} : Ending{WEXITSTATUS(status), 0};
}

bool Child::read_some(std::string& output) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(output_.get(), buffer.data(), buffer.size());
  if (count == 0) output_ = Fd();
  if (count > 0) output.append(buffer.data(), count);
  return count > 0;
}

bool Child::exchange(std::string_view& input, std::string& output, double seconds) {
  check_interrupt();
  if (ending_) return read_some(output);
  std::array<pollfd, 2> ready = {
      {{output_.get(), POLLIN, 0}, {input.empty() ? -1 : input_.get(), POLLOUT, 0}}};
  // With its output closed, the child is almost always a moment from its end.
  const timespec wait = {0, std::lround(std::min(seconds, output_ ? 0.5 : 0.0002) * 1e9)};
  ppoll(ready.data(), ready.size(), &wait, nullptr);
  if (ready[1].revents != 0) {
    const ssize_t count = write(input_.get(), input.data(), input.size());
    if (count > 0) input.remove_prefix(count);
    if (count < 0 && errno == EPIPE) input_ = Fd();
  }
  if (ready[0].revents != 0 && read_some(output)) return true;
  // WNOWAIT keeps the process id taken until the rest of its group has been killed.
  siginfo_t info = {};
  if (waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0) {
    kill_group();
  }
  return true;
}

void Child::send_signal(int signal) const {
  if (!ending_) kill(pid_, signal);
}

double Child::seconds_queued() const {
  double running_ns = 0;
  double queued_ns = 0;
  std::ifstream(fmt::format("/proc/{}/schedstat", pid_)) >> running_ns >> queued_ns;
  return queued_ns / 1e9;
}

Finished finish(Child&& child, double seconds) {
  const double deadline = now() + seconds;
  Finished finished;
  std::string_view no_input;
  while (child.exchange(no_input, finished.output, 0.01)) {
    if (finished.output.size() > kMaxFileBytes) finished.output.resize(kMaxFileBytes);
    if (now() > deadline) return finished;
  }
  finished.ending = child.ending();
  return finished;
}

fs::path find_program(const std::string& name) {
  const auto runs = [](const fs::path& path) {
    return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path);
  };
  if (name.find('/') != std::string::npos) return runs(name) ? name : "";
  const char* const search_path = std::getenv("PATH");
  std::istringstream folders(search_path != nullptr ? search_path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (runs(fs::path(folder) / name)) return fs::path(folder) / name;
  }
  return {};
}

}  // namespace wsjudge
