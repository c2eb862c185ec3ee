#include "judge/compile/cache.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "judge/base/signals.h"

namespace wsjudge {
namespace {

constexpr const char* kOwnMark = ".made-by-wsjudge";
constexpr useconds_t kLockRetryMicroseconds = 20'000;

bool is_judges_own(const fs::path& folder) {
  std::error_code ignored;
  return !fs::is_symlink(folder, ignored) && fs::exists(folder / kOwnMark, ignored);
}

// Locks the folder itself. Empty if it is missing, held by another judge, or was just evicted.
Fd try_lock(const fs::path& folder, int kind) {
  Fd fd(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  struct stat held = {};
  struct stat named = {};
  const bool locked = fd && flock(fd.get(), kind | LOCK_NB) == 0 && fstat(fd.get(), &held) == 0 &&
                      stat(folder.c_str(), &named) == 0 && held.st_ino == named.st_ino;
  return locked ? std::move(fd) : Fd();
}

// Such an entry may be what another user's judge left, as under sudo.
bool is_unusable(const fs::path& entry) {
  const bool may_use = access((entry / ".").c_str(), R_OK | W_OK | X_OK) == 0;
  std::error_code ignored;
  const bool was_evicted = !may_use && errno == ENOENT && !fs::is_symlink(entry, ignored);
  return !may_use && !was_evicted;
}

// The manifest is the key, then a stamp and a path for each input and product, each ended by NUL.
void write_manifest(const fs::path& folder, const std::string& key, const Cache::Inputs& inputs,
                    const std::string& started) {
  std::string manifest = key + '\0';
  for (const fs::path& input : inputs) {
    // A stamp begins with the change time. The build may have missed a change made while it ran.
    const std::string stamp = file_stamp(input);
    const bool changed = stamp.substr(0, stamp.find(':')) > started.substr(0, started.find(':'));
    manifest += (changed ? "changed" : stamp) + '\0' + fs::absolute(input).string() + '\0';
  }
  for (const fs::path& product : fs::directory_iterator(folder)) {
    manifest += file_stamp(product) + '\0' + product.string() + '\0';
  }
  write_file(folder / "manifest.new", manifest);
  fs::rename(folder / "manifest.new", folder / "manifest");
}

bool is_fresh(const fs::path& folder, const std::string& key) {
  if (access((folder / "manifest").c_str(), R_OK) != 0) return false;
  const std::string manifest = read_file(folder / "manifest");
  if (!manifest.starts_with(key + '\0')) return false;
  std::istringstream fields(manifest.substr(key.size() + 1));
  for (std::string stamp, path; getline(fields, stamp, '\0') && getline(fields, path, '\0');) {
    if (file_stamp(path) != stamp) return false;
  }
  return true;
}

void rebuild(const CacheEntry& entry, const std::string& key, const Cache::Build& build) {
  for (const fs::path& old : fs::directory_iterator(entry.folder)) fs::remove_all(old);
  fs::last_write_time(entry.folder, fs::file_time_type::clock::now());
  const std::string started = file_stamp(entry.folder);
  try {
    write_file(entry.folder / kOwnMark, "");
    write_manifest(entry.folder, key, build(entry.folder), started);
  } catch (...) {
    std::error_code ignored;
    fs::remove_all(entry.folder, ignored);
    throw;
  }
}

}  // namespace

Cache::Cache(const fs::path& folder, CacheBounds bounds) : bounds_(bounds) {
  try {
    fs::create_directories(folder);
    folder_ = fs::canonical(folder);
    scratch_ = std::make_unique<TempDir>(folder_, "run-");
    scratch_lock_ = try_lock(scratch(), LOCK_SH);  // Before the mark, which allows eviction.
    write_file(scratch() / kOwnMark, "");
  } catch (const std::runtime_error&) {
    scratch_lock_ = Fd();
    scratch_.reset();
  }
  if (!scratch_lock_) {
    scratch_ = std::make_unique<TempDir>(fs::temp_directory_path());
    folder_ = scratch() / "cache";
    fs::create_directory(folder_);
  }
}

fs::path Cache::default_folder() {
  const fs::path cache_home = environment_variable("XDG_CACHE_HOME");
  if (!cache_home.empty()) return cache_home / "wsjudge";
  const fs::path home = environment_variable("HOME");
  return home.empty() ? home : home / ".cache/wsjudge";
}

CacheEntry Cache::obtain(const std::string& key, const Build& build) const {
  CacheEntry entry = {folder_ / fmt::format("{:016x}", std::hash<std::string>()(key))};
  for (;; usleep(kLockRetryMicroseconds)) {
    check_interrupt();
    if (mkdir(entry.folder.c_str(), 0777) != 0 && errno != EEXIST) throw_errno(folder_, "write");
    if (is_unusable(entry.folder)) {
      entry.folder += "+";  // It is left alone, and the next name is tried.
      continue;
    }
    errno = 0;
    entry.lock = try_lock(entry.folder, LOCK_SH);
    const bool will_pass = errno == 0 || errno == EWOULDBLOCK || errno == ENOENT;
    if (!entry.lock && !will_pass) throw_errno(entry.folder, "lock");
    if (!entry.lock) continue;
    if (is_fresh(entry.folder, key)) {
      futimens(entry.lock.get(), nullptr);
      return entry;
    }
    entry.lock = Fd();
    entry.lock = try_lock(entry.folder, LOCK_EX);
    if (!entry.lock) continue;
    if (is_fresh(entry.folder, key)) continue;  // Another judge got in between the locks.
    rebuild(entry, key, build);
    flock(entry.lock.get(), LOCK_SH);
    evict();
    return entry;
  }
}

void Cache::evict() const {
  std::error_code ignored;  // Other judges add and remove folders meanwhile.
  std::vector<std::pair<fs::file_time_type, fs::path>> newest_first;
  for (const fs::path& folder : fs::directory_iterator(folder_, ignored)) {
    if (is_judges_own(folder))
      newest_first.emplace_back(fs::last_write_time(folder, ignored), folder);
  }
  std::sort(newest_first.rbegin(), newest_first.rend());

  std::uintmax_t bytes = 0;
  std::size_t entries = 0;
  for (const auto& [used, folder] : newest_first) {
    // With no manifest and no lock, it is not reusable, or is what a killed judge left behind.
    const bool whole = fs::exists(folder / "manifest", ignored);
    if (whole) {
      ++entries;
      for (const fs::path& file : fs::directory_iterator(folder, ignored)) {
        const std::uintmax_t size = fs::file_size(file, ignored);
        if (!ignored) bytes += size;
      }
    }
    if (whole && bytes <= bounds_.bytes && entries <= bounds_.entries) continue;
    if (const Fd lock = try_lock(folder, LOCK_EX)) fs::remove_all(folder, ignored);
  }
}

}  // namespace wsjudge
