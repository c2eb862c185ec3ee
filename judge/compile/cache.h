// Compiled files, kept between runs and shared by judges that run at once.
//
// An entry is a folder named by the hash of its key. It is built under an exclusive lock and used
// under a shared one. Its manifest, written last, holds the whole key and a stamp of every file
// that the build read. Each folder that the judge makes holds a mark, and it removes no other.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "judge/base/files.h"

namespace wsjudge {

// Nobody rebuilds or evicts an entry while this lives.
struct CacheEntry {
  fs::path folder;
  Fd lock;
};

struct CacheBounds {
  std::uintmax_t bytes = std::uintmax_t{1} << 30;
  std::size_t entries = 256;
};

class Cache {
 public:
  // Where `folder` cannot be written, a temporary one stands in.
  explicit Cache(const fs::path& folder, CacheBounds bounds = {});

  // $XDG_CACHE_HOME/wsjudge, or ~/.cache/wsjudge.
  static fs::path default_folder();

  // If the entry is missing or stale, `build` fills its empty folder and returns the files that it
  // read. Should it throw, nothing is kept. The least recently used entries then make room.
  using Inputs = std::set<fs::path>;
  using Build = std::function<Inputs(const fs::path& folder)>;
  CacheEntry obtain(const std::string& key, const Build& build) const;

  // A folder for this judge's temporary files, from which programs can be run.
  const fs::path& scratch() const { return scratch_->path(); }

 private:
  void evict() const;

  fs::path folder_;
  CacheBounds bounds_;
  std::unique_ptr<TempDir> scratch_;
  Fd scratch_lock_;
};

}  // namespace wsjudge
