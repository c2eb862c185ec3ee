#include "judge/word_search/explain.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wsjudge {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::vector<std::string> kRows = {"ABCE", "SFCS", "ADEE"};
const Outcome kSaidTrue = {.verdict = Verdict::kWA, .answer = "true"};
const Outcome kSaidFalse = {.verdict = Verdict::kWA, .answer = "false"};

std::string explained(const Case& c, bool expected, const Outcome& outcome, double seconds) {
  return explain_failure({make_case(c, expected), outcome}, {}, seconds);
}

TEST(Examine, GivesAShortReasonWhereThereIsOne) {
  EXPECT_EQ(examine({kRows, "ABc"}, 1).reason, "There is no 'c' on the board.");
  EXPECT_EQ(examine({kRows, "ABCB"}, 1).reason,
            "The word needs 2 of 'B', but the board has only 1.");
  EXPECT_EQ(examine({{}, "A"}, 1).answer, false);
  EXPECT_EQ(examine({{}, ""}, 1).answer, true);
}

TEST(Examine, OtherwiseDrawsTheLongestPrefix) {
  EXPECT_EQ(examine({kRows, "ABFCA"}, 1).text(),
            "The longest prefix that fits is \"ABFC\"; no path goes on to 'A'.\n\n"
            "A → B   C   E\n    ↓\nS   F → C   S\n\nA   D   E   E");
  EXPECT_THAT(examine({kRows, "BD"}, 1).reason, HasSubstr("fits is \"B\";"));
}

TEST(ExplainFailure, SaysWhenTheAnswerFileLooksWrong) {
  const std::string with_path = explained({kRows, "SEE"}, false, kSaidTrue, 1);
  EXPECT_THAT(with_path, HasSubstr("answer file looks wrong"));
  EXPECT_THAT(with_path, HasSubstr("E ← E"));
  EXPECT_THAT(explained({kRows, "ABCB"}, true, kSaidFalse, 1), HasSubstr("looks wrong"));
  EXPECT_THAT(explained({kRows, "SEE"}, true, kSaidFalse, 1), Not(HasSubstr("looks wrong")));
}

TEST(ExplainFailure, NotesACaseBeyondTheLimitsAndNeverGuesses) {
  const Case wide = {{"ABCDEFG"}, "GF"};
  const std::string text = explained(wide, true, kSaidFalse, 60);
  EXPECT_THAT(text, HasSubstr("outside LeetCode's limits: the board is 1x7"));
  EXPECT_THAT(text, HasSubstr("F ← G"));
  EXPECT_THAT(explained(wide, false, kSaidTrue, 0), HasSubstr("no time to check"));
}

}  // namespace
}  // namespace wsjudge
