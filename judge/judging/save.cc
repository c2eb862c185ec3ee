#include "judge/judging/save.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <stdexcept>

#include "judge/base/signals.h"
#include "judge/function/statement.h"

namespace wsjudge {
namespace {

// Both lie in the staging folder, and hold a file for each ending: "case.in" and so on.
constexpr const char* kOldFolder = "old";
constexpr const char* kNewFolder = "new";

fs::path staged_name(const fs::path& file) { return "case" + file.extension().string(); }

// So that of two judges that save one name at once, the second finds the first one's files.
Fd lock_folder(const fs::path& folder) {
  Fd fd(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (!fd) throw_errno(folder, "open this folder");
  flock(fd.get(), LOCK_EX);
  return fd;
}

// No call renames two files at once. So each old file first gives way to a link that leads through
// `current` to a copy of itself, and one rename then turns `current` to the new files. Whenever the
// judge is killed, the names lead to the old pair or to the new one.
void switch_at_once(const std::vector<fs::path>& old_files, const fs::path& staging) {
  const auto put_link = [&](const fs::path& target, const fs::path& name) {
    fs::create_symlink(target, staging / "link");
    fs::rename(staging / "link", name);
  };
  std::error_code no_links;
  fs::create_symlink(kOldFolder, staging / "current", no_links);
  if (no_links) return;  // As on FAT, where two renames are the best there is.
  for (const fs::path& file : old_files) {
    put_link(staging.filename() / "current" / staged_name(file), file);
  }
  put_link(kNewFolder, staging / "current");
}

}  // namespace

PairWriter::PairWriter(const std::string& name, const fs::path& folder, bool force)
    : stem_(name.find('/') == std::string::npos ? folder / name : fs::path(name)), force_(force) {
  if (stem_.ends_with(".in")) stem_.resize(stem_.size() - 3);
  const std::string last_part = fs::path(stem_).filename();
  if (last_part.empty() || last_part.starts_with('.')) {
    throw std::runtime_error(fmt::format(
        "\"{}\" cannot name a case: its last part must not be empty or begin with a dot", name));
  }
  replaced_files();
}

std::vector<fs::path> PairWriter::replaced_files() const {
  std::vector<fs::path> files;
  for (const std::string& file : {stem_ + ".in", stem_ + ".out", stem_ + ".ans"}) {
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(file, ignored);
    if (!fs::exists(status)) continue;
    if (fs::is_directory(status)) throw std::runtime_error(file + ": a folder has this name");
    if (!force_) {
      throw std::runtime_error(file + " already exists; choose another name, or pass --force");
    }
    files.emplace_back(file);
  }
  return files;
}

void PairWriter::add(const Problem& problem, const TestCase& test) {
  if (input_.empty()) input_ = order_comment(test.mode.order);
  input_ += problem.console_form(test.inputs);
  answers_ += one_line(*test.expected) + '\n';
  if (input_.size() > kMaxFileBytes) {
    throw std::runtime_error(fmt::format("{}.in: the file would be larger than the limit of {} MB",
                                         stem_, kMaxFileBytes >> 20));
  }
}

std::string PairWriter::commit() const {
  const fs::path folder = fs::path(stem_).parent_path();
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    throw std::runtime_error(folder.string() + ": cannot make this folder: " + error.message());
  }
  TempDir staging(folder, ".wsjudge-");
  const fs::path fresh = staging.path() / kNewFolder;
  fs::create_directory(fresh);
  write_file(fresh / "case.in", input_);
  write_file(fresh / "case.out", answers_);
  const Fd lock = lock_folder(folder);
  const std::vector<fs::path> old_files = replaced_files();
  const bool had_ans = std::ranges::count(old_files, fs::path(stem_ + ".ans")) != 0;
  if (had_ans) write_file(fresh / "case.ans", answers_);
  fs::create_directory(staging.path() / kOldFolder);
  for (const fs::path& file : old_files) {
    if (fs::is_regular_file(file))
      fs::copy_file(file, staging.path() / kOldFolder / staged_name(file));
  }

  // From here on signals wait, and the staging folder stays for as long as a link may lead into it.
  check_interrupt();
  staging.keep();
  if (!old_files.empty()) switch_at_once(old_files, staging.path());
  for (const std::string& file : {stem_ + ".out", stem_ + ".in"}) {
    fs::rename(fresh / staged_name(file), file);
  }
  if (had_ans) fs::remove(stem_ + ".ans");
  fs::remove_all(staging.path());
  return fmt::format("Wrote {0}.in and {0}.out", stem_);
}

}  // namespace wsjudge
