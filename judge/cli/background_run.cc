#include "judge/cli/background_run.h"

#include <sys/wait.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include "judge/base/signals.h"
#include "judge/cli/run.h"
#include "judge/process/pipe.h"
#include "judge/report/report.h"

namespace wsjudge {
namespace {

// An exception that leaves this reaches main(), which ends the forked process as it would any run.
[[noreturn]] void run_and_exit(const Options& options, const Fd& headers) {
  const auto send = [&](const std::vector<fs::path>& files) {
    for (const fs::path& file : files) write_all(headers.get(), file.string() + '\0', "the judge");
  };
  try {
    run_command(options, send);
  } catch (const std::runtime_error& error) {
    print_error(error.what(), options.json);
  }
  std::exit(0);
}

}  // namespace

BackgroundRun::BackgroundRun(const Options& options) {
  Pipe headers = make_pipe();
  pid_ = fork();
  if (pid_ < 0) throw_errno("the judge", "start a process");
  if (pid_ == 0) run_and_exit(options, headers.write);
  headers_ = std::move(headers.read);
  fcntl(headers_.get(), F_SETFL, O_NONBLOCK);
}

BackgroundRun::~BackgroundRun() {
  if (pid_ == 0) return;
  kill(pid_, SIGTERM);
  while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) continue;
}

bool BackgroundRun::has_ended() {
  if (pid_ == 0) return true;
  int status = 0;
  if (waitpid(pid_, &status, WNOHANG) != pid_) return false;
  pid_ = 0;
  check_interrupt();  // Ctrl-C reaches both processes.
  if (status != 0) throw std::runtime_error("the run could not finish, so --watch stops");
  return true;
}

std::vector<fs::path> BackgroundRun::take_headers() {
  std::array<char, 4096> buffer;
  for (ssize_t count = 0; (count = read(headers_.get(), buffer.data(), buffer.size())) > 0;)
    unread_.append(buffer.data(), count);
  std::vector<fs::path> files;
  for (std::size_t end = unread_.find('\0'); end != std::string::npos; end = unread_.find('\0')) {
    files.emplace_back(unread_.substr(0, end));
    unread_.erase(0, end + 1);
  }
  return files;
}

}  // namespace wsjudge
