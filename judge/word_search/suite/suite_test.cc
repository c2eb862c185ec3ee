// Checks the kit's own case files. Pairs that a user adds to testcases/ are not looked at.
#include "judge/word_search/suite/suite.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

#include "solution/support/puzzle.h"
#include "solution/word_search.hpp"

namespace wsjudge {
namespace {

std::string committed(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(WS_SOURCE_DIR "/testcases/" + name, std::ios::binary).rdbuf();
  return text.str();
}

// The fast solution gives each answer of the file, and a real path for each that is true.
void expect_confirmed(const CaseFile& file) {
  for (std::size_t i = 0; i < file.cases.size(); ++i) {
    SCOPED_TRACE(file.name + ", case " + std::to_string(i + 1));
    const Case& c = file.cases[i];
    const auto path = word_search::find_path(to_grid(c), c.word);
    EXPECT_EQ(path.has_value(), file.answers[i]);
    EXPECT_TRUE(!path || is_real_path(c, *path));
  }
}

TEST(Suite, IsCommittedAsGenerated) {
  for (const auto& suite : {default_suite(), followup_suite()}) {
    for (const CaseFile& file : suite) {
      EXPECT_FALSE(file.cases.empty()) << file.name;
      EXPECT_TRUE(committed(file.name + ".in") == file.input_text() &&
                  committed(file.name + ".out") == file.answer_text())
          << "testcases/" << file.name << " differs from what scripts/generate writes";
    }
  }
}

TEST(Suite, StaysSmall) {
  const auto bytes = [](const std::vector<CaseFile>& suite) {
    std::size_t sum = 0;
    for (const CaseFile& file : suite) sum += file.input_text().size() + file.answer_text().size();
    return sum;
  };
  EXPECT_LT(bytes(default_suite()), 900'000U);
  EXPECT_LT(bytes(followup_suite()), 1'000'000U);
}

TEST(DefaultSuite, IsWithinLeetCodesLimits) {
  for (const CaseFile& file : default_suite()) {
    for (const Case& c : file.cases) EXPECT_EQ(broken_limit(c), "") << file.name;
  }
}

TEST(DefaultSuite, HasAnswersThatTheFastSolutionConfirms) {
  for (const CaseFile& file : default_suite()) expect_confirmed(file);
}

TEST(DefaultSuite, HasTheAnswersThatItsFamiliesAreBuiltFor) {
  std::map<std::string, std::vector<bool>> answers;
  for (const CaseFile& file : default_suite()) answers[file.name] = file.answers;
  for (const char* name :
       {"backtracking/freed-cells", "backtracking/similar-attempts", "backtracking/wrong-turns",
        "giving-up/slow-test-lookalikes", "moves/legal", "pruning/letter-counts",
        "pruning/shortest-paths", "pruning/whole-boards"}) {
    EXPECT_EQ(std::ranges::count(answers.at(name), false), 0) << name;
  }
  for (const char* name : {"letters/confused", "letters/one-wrong", "moves/illegal",
                           "visited/marks-that-are-letters", "visited/reused-cells"}) {
    EXPECT_EQ(std::ranges::count(answers.at(name), true), 0) << name;
  }
}

TEST(FollowupSuite, IsBeyondLeetCodesLimits) {
  for (const CaseFile& file : followup_suite()) {
    for (const Case& c : file.cases) EXPECT_NE(broken_limit(c), "") << file.name;
  }
}

TEST(FollowupSuite, HasAnswersThatTheFastSolutionConfirms) {
  for (const CaseFile& file : followup_suite()) expect_confirmed(file);
}

}  // namespace
}  // namespace wsjudge
