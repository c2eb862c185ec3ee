#include "judge/word_search/explain.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/word_search/draw.h"

namespace wsjudge {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::vector<std::string> kRows = {"ABCE", "SFCS", "ADEE"};
const Outcome kSaidTrue = {.verdict = Verdict::kWA, .answer = "true"};
const Outcome kSaidFalse = {.verdict = Verdict::kWA, .answer = "false"};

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
            "A1 B2 C  E\nS  F3 C4 S\nA  D  E  E");
  EXPECT_THAT(examine({kRows, "BD"}, 1).reason, HasSubstr("fits is \"B\";"));
}

TEST(ExplainFailure, SaysWhenTheAnswerFileLooksWrong) {
  const std::string with_path = explain_failure({kRows, "SEE"}, false, kSaidTrue, 1);
  EXPECT_THAT(with_path, HasSubstr("answer file looks wrong"));
  EXPECT_THAT(with_path, HasSubstr("E3 E2"));
  EXPECT_THAT(explain_failure({kRows, "ABCB"}, true, kSaidFalse, 1), HasSubstr("looks wrong"));
  EXPECT_THAT(explain_failure({kRows, "SEE"}, true, kSaidFalse, 1), Not(HasSubstr("looks wrong")));
}

TEST(ExplainFailure, NotesACaseBeyondTheLimitsAndNeverGuesses) {
  const Case wide = {{"ABCDEFG"}, "GF"};
  const std::string text = explain_failure(wide, true, kSaidFalse, 60);
  EXPECT_THAT(text, HasSubstr("outside LeetCode's limits: the board is 1x7"));
  EXPECT_THAT(text, HasSubstr("F2 G1"));
  EXPECT_THAT(explain_failure(wide, false, kSaidTrue, 0), HasSubstr("no time to check"));
}

TEST(Draw, KeepsOddCellsApartFromTheirNumbers) {
  EXPECT_EQ(draw({{"1 \a"}, "1 "}, {{0, 0}, {0, 1}}), "1:1   ' ':2 \\x07");
}

TEST(Draw, CentresAnExcerptOnThePath) {
  const std::string text =
      draw({std::vector<std::string>(90, std::string(90, 'x')), "x"}, {{50, 89}});
  EXPECT_THAT(text, HasSubstr("90x90 board: rows 41-60, columns 61-90"));
  EXPECT_THAT(text, HasSubstr("x1\n"));
}

}  // namespace
}  // namespace wsjudge
