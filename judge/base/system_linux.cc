#ifdef __linux__

#include <dirent.h>
#include <fcntl.h>
#include <link.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <cstring>

#include "judge/base/system.h"

namespace wsjudge {
namespace {

constexpr std::size_t kKilobyte = 1024;
constexpr std::size_t kProcFileBytes = 4096;
using ProcText = std::array<char, kProcFileBytes>;

// The start of the file, ended by NUL. It allocates nothing.
ProcText read_proc_file(const char* path) {
  ProcText text = {};
  const int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0) return text;
  if (read(fd, text.data(), text.size() - 1) < 0) text[0] = '\0';
  close(fd);
  return text;
}

std::size_t number_after(const ProcText& text, const char* label) {
  const char* const line = std::strstr(text.data(), label);
  return line == nullptr ? 0 : std::strtoull(line + std::strlen(label), nullptr, 10);
}

}  // namespace

std::string own_program() {
  std::array<char, PATH_MAX> path = {};
  return readlink("/proc/self/exe", path.data(), path.size() - 1) < 0 ? "" : path.data();
}

// getrusage() will not do: its peak includes that of the judge, from before exec.
std::size_t own_peak_bytes() {
  const ProcText status = read_proc_file("/proc/self/status");
  // Some sandboxes give only the present size.
  return std::max(number_after(status, "VmHWM:"), number_after(status, "VmRSS:")) * kKilobyte;
}

std::size_t own_stack_bytes() {
  return number_after(read_proc_file("/proc/self/status"), "VmStk:") * kKilobyte;
}

std::uintptr_t own_load_bias() {
  std::uintptr_t bias = 0;
  const auto take_first = [](dl_phdr_info* program, std::size_t /*size*/, void* result) {
    *static_cast<std::uintptr_t*>(result) = program->dlpi_addr;
    return 1;
  };
  dl_iterate_phdr(take_first, &bias);
  return bias;
}

double seconds_queued(pid_t process) {
  constexpr double kNanosecond = 1e-9;
  const std::string path = "/proc/" + std::to_string(process) + "/schedstat";
  return static_cast<double>(number_after(read_proc_file(path.c_str()), " ")) * kNanosecond;
}

std::vector<pid_t> processes_in_group(pid_t group) {
  std::vector<pid_t> members;
  DIR* const folder = opendir("/proc");
  if (folder == nullptr) return members;
  while (const dirent* const entry = readdir(folder)) {
    const pid_t process = std::atoi(entry->d_name);
    if (process > 0 && getpgid(process) == group) members.push_back(process);
  }
  closedir(folder);
  return members;
}

// In a container, process 1 often reaps nothing. So orphans come to the judge, which does.
void collect_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

timespec change_time(const struct stat& info) { return info.st_ctim; }

std::size_t terminal_line_bytes() {
  constexpr std::size_t kLineBuffer = 4096;
  return kLineBuffer - 1;  // The last byte is kept for the line's end.
}

}  // namespace wsjudge

#endif
