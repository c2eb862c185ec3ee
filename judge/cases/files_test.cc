#include "judge/cases/files.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wsjudge {
namespace {

class CaseFinding : public testing::Test {
 protected:
  void touch(const std::vector<std::string>& names) const {
    for (const std::string& name : names) {
      fs::create_directories((folder.path() / name).parent_path());
      write_file(folder.path() / name, "twoSum\n");
    }
  }

  std::vector<std::string> names(bool with_readme, const fs::path& inner = "") const {
    std::vector<std::string> found;
    CaseFinder finder;
    finder.add_root({.path = folder.path() / inner, .with_readme = with_readme});
    for (const CaseSource& source : finder.sources()) found.push_back(source.name);
    return found;
  }

  TempDir folder{fs::temp_directory_path()};
};

TEST_F(CaseFinding, GoesInNaturalOrder) {
  touch({"10.in", "10.out", "9.txt", "a/1.in", "a/1.out", "notes.md", ".x.txt"});
  EXPECT_THAT(names(false), testing::ElementsAre("9", "10", "a/1"));
}

TEST_F(CaseFinding, EntersSavedCasesOnlyWhereTheyAreNamed) {
  touch({"trie.cases/dup.in", "trie.cases/dup.out"});
  EXPECT_THAT(names(false), testing::IsEmpty());
  EXPECT_THAT(names(false, saved_cases_of("trie.cpp")), testing::ElementsAre("trie.cases/dup"));
}

TEST_F(CaseFinding, KnowsTheDataFilesThatItHasNotRead) {
  touch({"a.json", "b.CSV", "more/c.tsv", "d.md"});
  const fs::path& top = folder.path();
  CaseFinder finder;
  finder.add_root({top});
  finder.add_root({top / "a.json"});
  EXPECT_THAT(finder.unread_files(), testing::ElementsAre(top / "b.CSV", top / "more/c.tsv"));
}

TEST_F(CaseFinding, TakesAReadmeOnlyWhereNoCaseFileStandsBesideIt) {
  touch({"README.md", "README_EN.md", "more/1.txt"});
  EXPECT_THAT(names(false), testing::ElementsAre("more/1"));
  EXPECT_THAT(names(true), testing::ElementsAre("more/1", "README", "README_EN"));
  touch({"testcases.txt"});
  EXPECT_THAT(names(true), testing::ElementsAre("more/1", "testcases"));
}

TEST_F(CaseFinding, TakesCphsHiddenFilesWhereTheirFolderIsNamed) {
  touch({".cph/.a.cpp_1f.prob", ".cph/.notes.txt"});
  EXPECT_THAT(names(false), testing::IsEmpty());
  CaseFinder finder;
  finder.add_root({.path = folder.path() / ".cph"});
  const std::vector<CaseSource> found = finder.sources();
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].input.filename(), ".a.cpp_1f.prob");
}

TEST(CasePicking, GoesByNumberOrByTheLineThatACaseCovers) {
  const std::vector<std::size_t> lines = {2, 4, 4, 9};
  EXPECT_EQ(picked_index({3}, lines, "a"), 2U);
  EXPECT_EQ(picked_index({1, true}, lines, "a"), 0U);
  EXPECT_EQ(picked_index({4, true}, lines, "a"), 1U);
  EXPECT_EQ(picked_index({8, true}, lines, "a"), 2U);
  EXPECT_THROW(picked_index({5}, lines, "a"), std::runtime_error);
}

}  // namespace
}  // namespace wsjudge
