#include "judge/judging/load_cases.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/word_search/problem.h"

namespace wsjudge {
namespace {

using testing::Each;
using testing::Field;

class Loading : public testing::Test {
 protected:
  Loading() { problem->suite = fs::canonical(folder.path()); }

  std::vector<TestCase> load(const std::string& name, const std::vector<Pick>& picks = {}) const {
    const fs::path file = folder.path() / name;
    fs::create_directories(file.parent_path());
    write_file(file, "[\"ABC\"] \"A\" true\n[\"A\"] \"A\" true\n");
    return load_cases({{.name = name, .input = file, .picks = picks}}, *problem);
  }

  TempDir folder{fs::temp_directory_path()};
  std::shared_ptr<Problem> problem = make_word_search_problem();
};

TEST_F(Loading, TakesOnlyWholeFilesOutsideCustomForTheSuite) {
  EXPECT_THAT(load("edge/a.txt"), Each(Field(&TestCase::in_suite, true)));
  EXPECT_THAT(load("custom/a.txt"), Each(Field(&TestCase::in_suite, false)));
  EXPECT_THAT(load("edge/a.txt", {{2}}), testing::ElementsAre(Field(&TestCase::in_suite, false)));
}

TEST_F(Loading, GivesEachCaseOfASequenceTheSizeOfItsLargest) {
  const std::vector<TestCase> plain = load("edge/a.txt");
  EXPECT_GT(plain[0].size, plain[1].size);
  EXPECT_THAT(load("state/a.txt"), Each(Field(&TestCase::size, plain[0].size)));
}

TEST_F(Loading, RanksByTheLimitsThenCellsThenLetters) {
  const auto size = [&](const std::string& row, const std::string& word) {
    return problem->size({make_value(Json::array({row})), make_value(word)});
  };
  EXPECT_LT(size("A", "AAAAAAAAA"), size("AA", "A"));
  EXPECT_LT(size("AA", "A"), size("AA", "AA"));
  EXPECT_LT(size("AAAAAA", "A"), size("A", std::string(16, 'A')));
}

}  // namespace
}  // namespace wsjudge
