// Whole-file reads and writes. Failures throw std::runtime_error with the file and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace wsjudge {

namespace fs = std::filesystem;

inline constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20;

// Owns a file descriptor.
class Fd {
 public:
  Fd() = default;
  explicit Fd(int fd) : fd_(fd) {}
  Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Fd& operator=(Fd&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Fd();
  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_ = -1;
};

// Throws "SUBJECT: cannot ACTION: <the text of errno>".
[[noreturn]] void throw_errno(const std::string& subject, std::string_view action);

// Both refuse more than kMaxFileBytes. `name` stands for the descriptor in errors.
std::string read_all(int fd, const std::string& name);
std::string read_file(const fs::path& path);

void write_all(int fd, std::string_view bytes, const std::string& name);
void write_file(const fs::path& path, std::string_view bytes);

// Differs whenever the file has been written, replaced or removed.
std::string file_stamp(const fs::path& path);

// The same for every path that leads to this file or folder. It is the path itself if none does.
std::string file_identity(const fs::path& path);

// In lower case, with its dot.
std::string extension_of(const fs::path& path);

// Whether the name ends as a C++ source or header does.
bool is_cpp_file(const fs::path& path);
bool is_header_file(const fs::path& path);

inline bool is_hidden(const fs::path& path) { return path.filename().string().starts_with('.'); }

// The path from the current folder if it lies below it, otherwise as it is.
fs::path short_path(const fs::path& path);

// The kit's own files, laid out as in the checkout.
const fs::path& kit_folder();

// Empty if it is not set.
std::string environment_variable(const char* name);

// A new private folder, removed with all it holds.
class TempDir {
 public:
  explicit TempDir(const fs::path& parent, const std::string& prefix = "wsjudge-");
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir();
  const fs::path& path() const { return path_; }

  // Leaves it in place after all.
  void keep() { kept_ = true; }

 private:
  fs::path path_;
  bool kept_ = false;
};

}  // namespace wsjudge
