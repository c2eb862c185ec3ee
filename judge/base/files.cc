#include "judge/base/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <set>
#include <stdexcept>

#include "judge/base/signals.h"
#include "judge/base/system.h"
#include "judge/base/text.h"

namespace wsjudge {

Fd::~Fd() {
  if (fd_ >= 0) close(fd_);
}

void throw_errno(const std::string& subject, std::string_view action) {
  check_interrupt();
  throw std::runtime_error(fmt::format("{}: cannot {}: {}", subject, action, std::strerror(errno)));
}

std::string read_all(int fd, const std::string& name) {
  struct stat info = {};
  fstat(fd, &info);
  std::string bytes;
  std::array<char, 1 << 16> buffer;
  while (std::max<std::size_t>(info.st_size, bytes.size()) <= kMaxFileBytes) {
    check_interrupt();
    const ssize_t count = read(fd, buffer.data(), buffer.size());
    if (count == 0) return bytes;
    if (count < 0) throw_errno(name, "read");
    bytes.append(buffer.data(), count);
  }
  throw std::runtime_error(
      fmt::format("{}: the file is larger than the limit of {} MB", name, kMaxFileBytes >> 20));
}

std::string read_file(const fs::path& path) {
  const Fd fd(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!fd) throw_errno(path, "read");
  return read_all(fd.get(), path);
}

void write_all(int fd, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t count = write(fd, bytes.data(), bytes.size());
    if (count < 0 && errno == EPIPE) throw Interrupted{SIGPIPE};  // As in `wsjudge | head`.
    if (count < 0) throw_errno(name, "write");
    bytes.remove_prefix(count);
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  const Fd fd(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!fd) throw_errno(path, "write");
  write_all(fd.get(), bytes, path);
}

std::string file_stamp(const fs::path& path) {
  struct stat info = {};
  if (stat(path.c_str(), &info) != 0) return "absent";
  // Unlike the modification time, the change time cannot be set back.
  const timespec changed = change_time(info);
  return fmt::format("{}.{:09}:{}:{}", changed.tv_sec, changed.tv_nsec, info.st_size, info.st_ino);
}

std::string file_identity(const fs::path& path) {
  struct stat info = {};
  if (stat(path.c_str(), &info) != 0) return path;
  return fmt::format("{}:{}", info.st_dev, info.st_ino);
}

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

bool is_cpp_file(const fs::path& path) {
  static const std::set<std::string> kEndings = {".cpp", ".cc", ".cxx", ".c++"};
  return kEndings.contains(extension_of(path)) || is_header_file(path);
}

bool is_header_file(const fs::path& path) {
  static const std::set<std::string> kEndings = {".hpp", ".hh", ".hxx", ".h"};
  return kEndings.contains(extension_of(path));
}

fs::path short_path(const fs::path& path) {
  std::error_code ignored;
  const fs::path relative = path.lexically_relative(fs::current_path(ignored));
  return relative.empty() || *relative.begin() == ".." ? path : relative;
}

// It is found from the program, so an installed prefix can be moved. In a build tree, a file that
// names the checkout stands in its place.
const fs::path& kit_folder() {
  static const fs::path kFolder = [] {
    const fs::path bin = fs::path(own_program()).parent_path();
    const fs::path pointer = bin / "wsjudge.kit";
    const fs::path kit = fs::exists(pointer) ? fs::path(read_file(pointer)) : bin / WS_KIT_FROM_BIN;
    if (fs::exists(kit / "judge/driver/driver.h")) return fs::canonical(kit);
    throw std::runtime_error(kit.string() + ": the kit's files are missing; install it again");
  }();
  return kFolder;
}

std::string environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

TempDir::TempDir(const fs::path& parent, const std::string& prefix) {
  std::string pattern = fs::absolute(parent) / (prefix + "XXXXXX");
  if (mkdtemp(pattern.data()) == nullptr) throw_errno(parent, "write in this folder");
  path_ = pattern;
}

TempDir::~TempDir() {
  std::error_code ignored;
  if (!kept_) fs::remove_all(path_, ignored);
}

}  // namespace wsjudge
