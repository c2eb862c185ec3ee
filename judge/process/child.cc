#include "judge/process/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstring>

#include "judge/base/signals.h"
#include "judge/base/system.h"
#include "judge/base/text.h"
#include "judge/process/pipe.h"
#include "judge/process/stopwatch.h"

namespace wsjudge {
namespace {

constexpr int kCannotStart = 127;
constexpr int kChildInputFd = 3;
constexpr useconds_t kMomentMicroseconds = 200;
constexpr double kMillisecond = 0.001;
constexpr std::string_view kDefaultPath = "/usr/bin:/bin";

void set_limit(int resource, rlim_t value) {
  rlimit limit = {};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

// As execvp() takes them. They point into `words`.
std::vector<char*> argument_pointers(const Arguments& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::transform(words.begin(), words.end(), pointers.begin(),
                 [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  return pointers;
}

void execute(const Command& command) {
  for (const auto& [name, value] : command.environment) setenv(name.c_str(), value.c_str(), 1);
  if (command.drops_errors) dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  if (command.stack_bytes != 0) set_limit(RLIMIT_STACK, command.stack_bytes);
  if (command.data_bytes != 0) set_limit(RLIMIT_DATA, command.data_bytes);
  std::vector<char*> words = argument_pointers(command.words);
  const auto start = command.may_be_script ? execvp : execv;
  if (command.folder.empty() || chdir(command.folder.c_str()) == 0) start(words[0], words.data());
  throw_errno(command.words[0], "start");
}

// The longest that any process in the child's group, but for the child, has waited for a core.
double helpers_seconds_queued(pid_t child) {
  double longest = 0;
  for (const pid_t member : processes_in_group(child)) {
    if (member != child) longest = std::max(longest, seconds_queued(member));
  }
  return longest;
}

ExitStatus ending_of(int status) {
  return WIFSIGNALED(status) ? ExitStatus{0, WTERMSIG(status)} : ExitStatus{WEXITSTATUS(status), 0};
}

}  // namespace

Child::Child(const std::function<void()>& body) : guardian_(Guardian::get()) {
  Pipe input = make_pipe();
  Pipe output = make_pipe();
  collect_orphans();
  pid_ = fork();
  if (pid_ < 0) throw_errno("the judge", "start a process");
  setpgid(pid_, 0);  // On both sides, so that the group exists whichever runs first.
  if (pid_ == 0) {
    guardian_.watch(getpid());
    guardian_.let_go();
    restore_signals();
    set_limit(RLIMIT_CORE, 0);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(output.write.get(), STDOUT_FILENO);
    dup2(output.write.get(), STDERR_FILENO);
    dup2(input.read.get(), kChildInputFd);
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
  if (!exit_status_) kill_group();
}

void Child::kill_group() {
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);  // It may have left the group.
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) continue;
  while (waitpid(-pid_, nullptr, 0) > 0 || errno == EINTR) continue;
  guardian_.forget(pid_);
  exit_status_ = ending_of(status);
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
  if (exit_status_) return read_some(output);
  std::array<pollfd, 2> ready = {
      {{output_.get(), POLLIN, 0}, {input.empty() ? -1 : input_.get(), POLLOUT, 0}}};
  // With its output closed, the child is almost always a moment from its end.
  if (!output_) usleep(kMomentMicroseconds);
  const int milliseconds = output_ ? static_cast<int>(std::ceil(seconds / kMillisecond)) : 0;
  poll(ready.data(), ready.size(), milliseconds);
  if (ready[1].revents != 0) {
    const ssize_t count = write(input_.get(), input.data(), input.size());
    if (count > 0) input.remove_prefix(count);
    if (count < 0 && errno == EPIPE) input_ = Fd();
  }
  if (ready[0].revents != 0 && read_some(output)) return true;
  // WNOWAIT keeps the process id taken until the rest of its group has been killed.
  siginfo_t info = {};
  waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT);
  // macOS also reports a child that has only stopped.
  const bool has_ended =
      info.si_code == CLD_EXITED || info.si_code == CLD_KILLED || info.si_code == CLD_DUMPED;
  if (has_ended) kill_group();
  return true;
}

void Child::send_signal(int signal) const {
  if (!exit_status_) kill(pid_, signal);
}

Finished finish(Child&& child, double seconds) {
  Stopwatch stopwatch(child.pid());
  double excused = 0;
  Finished finished;
  std::string_view no_input;
  while (child.exchange(no_input, finished.output, kTickSeconds)) {
    if (finished.output.size() > kMaxFileBytes) finished.output.resize(kMaxFileBytes);
    const double elapsed = stopwatch.advance();
    // A compiler's work is done by a process that it starts, whose waiting is not on the stopwatch.
    if (elapsed > seconds + excused)
      excused = std::max(excused, helpers_seconds_queued(child.pid()));
    if (elapsed > seconds + excused) return finished;
  }
  finished.exit_status = child.exit_status();
  return finished;
}

ExitStatus run_in_foreground(const Arguments& words) {
  const pid_t pid = fork();
  if (pid < 0) throw_errno(words[0], "start");
  if (pid == 0) {
    restore_signals();
    execvp(words[0].c_str(), argument_pointers(words).data());
    _exit(kCannotStart);
  }
  std::signal(SIGINT, SIG_IGN);
  int status = 0;
  while (waitpid(pid, &status, 0) < 0 && errno == EINTR) kill(pid, SIGTERM);
  return ending_of(status);
}

fs::path find_program(const std::string& name) {
  const auto runs = [](const fs::path& path) {
    return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path);
  };
  if (name.find('/') != std::string::npos) return runs(name) ? name : "";
  const std::string folders = environment_variable("PATH");
  for (const fs::path folder :
       split(folders.empty() ? kDefaultPath : std::string_view(folders), ':')) {
    if (runs(folder / name)) return folder / name;
  }
  return {};
}

}  // namespace wsjudge
