#include "judge/compile/cache.h"

#include <gtest/gtest.h>

#include <stdexcept>

namespace wsjudge {
namespace {

class CompileCache : public testing::Test {
 protected:
  CacheEntry obtain(const Cache& cache, const std::string& key) {
    return cache.obtain(key, [&](const fs::path& folder) {
      ++builds;
      write_file(folder / "product", std::string(1000, 'x'));
      return inputs;
    });
  }

  TempDir home{fs::temp_directory_path()};
  Cache::Inputs inputs;
  int builds = 0;
};

TEST_F(CompileCache, BuildsAgainOnlyWhenAKeyInputOrProductChanges) {
  inputs = {home.path() / "header"};
  write_file(*inputs.begin(), "one");
  const Cache cache(home.path() / "cache");
  obtain(cache, "a");
  obtain(cache, "a");
  EXPECT_EQ(builds, 1);
  obtain(cache, "b");
  EXPECT_EQ(builds, 2);
  write_file(*inputs.begin(), "three");
  const fs::path folder = obtain(cache, "a").folder;
  EXPECT_EQ(builds, 3);
  fs::resize_file(folder / "product", 1);
  obtain(cache, "a");
  EXPECT_EQ(builds, 4);
}

TEST_F(CompileCache, StaysWithinItsBoundsButKeepsWhatIsInUse) {
  for (const CacheBounds bounds : {CacheBounds{.entries = 3}, CacheBounds{.bytes = 4000}}) {
    const Cache cache(home.path(), bounds);
    const CacheEntry held = obtain(cache, "held");
    for (int i = 0; i < 20; ++i) obtain(cache, std::to_string(i));
    EXPECT_TRUE(fs::exists(held.folder / "product"));
    EXPECT_LE(std::distance(fs::directory_iterator(home.path()), {}), 6);
  }
}

TEST_F(CompileCache, RemovesOnlyItsOwnFolders) {
  const std::vector<fs::path> others = {"notes/manifest", "run-backup/a", "0123456789abcdef/a"};
  for (const fs::path& file : others) {
    fs::create_directory(home.path() / file.parent_path());
    write_file(home.path() / file, "mine");
  }
  const Cache cache(home.path(), {.entries = 1});
  const fs::path first = obtain(cache, "a").folder;
  fs::last_write_time(first, fs::last_write_time(first) - std::chrono::hours(1));
  obtain(cache, "b");
  EXPECT_FALSE(fs::exists(first));
  for (const fs::path& file : others) EXPECT_EQ(read_file(home.path() / file), "mine");
}

TEST_F(CompileCache, KeepsNothingOfAFailedBuild) {
  const Cache cache(home.path());
  const auto failing = [](const fs::path& folder) -> Cache::Inputs {
    write_file(folder / "product", "half");
    throw std::runtime_error("failed");
  };
  EXPECT_THROW(cache.obtain("a", failing), std::runtime_error);
  EXPECT_EQ(fs::file_size(obtain(cache, "a").folder / "product"), 1000U);
}

TEST_F(CompileCache, GoesRoundAnEntryThatCannotBeOpened) {
  const Cache cache(home.path());
  const fs::path forbidden = obtain(cache, "forbidden").folder;
  fs::permissions(forbidden, fs::perms::none);
  const fs::path file = obtain(cache, "file").folder;
  fs::remove_all(file);
  write_file(file, "mine");
  const fs::path link = obtain(cache, "link").folder;
  fs::remove_all(link);
  fs::create_symlink("nowhere", link);

  for (const char* key : {"forbidden", "file", "link"})
    EXPECT_TRUE(fs::exists(obtain(cache, key).folder / "product")) << key;
  EXPECT_EQ(read_file(file), "mine");
  fs::permissions(forbidden, fs::perms::owner_all);
}

TEST_F(CompileCache, WorksWhereItsFolderCannotBeMade) {
  write_file(home.path() / "file", "");
  const Cache cache(home.path() / "file/cache");
  EXPECT_TRUE(fs::exists(obtain(cache, "a").folder / "product"));
}

}  // namespace
}  // namespace wsjudge
