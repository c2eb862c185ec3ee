// How a run of bare values is cut into cases.
#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(PlainNotation, CutsTheConsoleFormByTheNumberOfParameters) {
  kTwoInputs.expect_all(
      {"[1]\n2\n[3]\n4", "[1]\n2\n\n[3]\n4", "[1] 2\n[3] 4", "[1]\\n2\\n[3]\\n4\\n"},
      "[1] 2; [3] 4");
  EXPECT_EQ(kOneInput("5\n8"), "5; 8");
}

TEST(PlainNotation, TakesOneMoreValueForTheAnswer) {
  kTwoInputs.expect_all(
      {"[1] 2 [0]\n[3] 4 [5]", "[1]\n2\n[0]\n[3]\n4\n[5]",
       "Input:\n[1]\n2\n[3]\n4\nOutput:\n[0]\n[5]",
       "nums\tk\texpected\n[1]\t2\t[0]\n\t\t\n[3]\t4\t[5]\t",
       "| nums | k | output |\n|---|---|---|\n| [1] | 2 | [0] |\n| [3] | 4 | [5] |"},
      "[1] 2 -> [0]; [3] 4 -> [5]");
  EXPECT_EQ(kOneInput("5 8"), "5 -> 8");
}

TEST(PlainNotation, PassesOnOneMoreValueWhereTheAnswerIsApart) {
  EXPECT_EQ(kOneInput("[3,2]\n1", "true"), "[3,2] 1 -> true");
  EXPECT_EQ(kOneInput("[3,2]\n1\n[1]\n-1", "true\nfalse"), "[3,2] 1 -> true; [1] -1 -> false");
  EXPECT_EQ(kOneInput("Input: [1,2] 3 Output: [0,1]"), "[1,2] 3 -> [0,1]");
}

TEST(PlainNotation, LetsDefaultValuesBeLeftOut) {
  const Reader reader = {{{"a", "b"}, 1}};
  EXPECT_EQ(reader("1\n2", "3\n4"), "1 -> 3; 2 -> 4");
  EXPECT_EQ(reader("1\n2", "3"), "1 2 -> 3");
}

TEST(PlainNotation, GoesByLabelsAloneWhereTheFunctionIsUnknown) {
  const Reader reader = {CaseShape()};
  reader.expect_readings({{"Input: a = 1, b = 2, c = 3\nOutput: 4", "a=1 b=2 c=3 -> 4"},
                          {"input:\n1\n2\n3\noutput:\n4\n\ninput:\n5\noutput:", "1 2 3 -> 4; 5"},
                          {"Input:\nOutput: 4", " -> 4"}});
  reader.expect_starts({{"Input: abc\nOutput: 4", "in:1:8: `abc` is not a value"}});
}

TEST(PlainNotation, RefusesAStringWithoutQuotes) {
  EXPECT_THAT(kOneInput("1\nabc\n3", "4\n5\n6"),
              testing::MatchesRegex("1 -> 4; in:2:1: `abc` is not a value.*; 3 -> 6"));
}

}  // namespace
}  // namespace wsjudge::reader_testing
