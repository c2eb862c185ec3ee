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

TEST(PlainNotation, CutsByLayoutAndThenByTypes) {
  kOfList.expect_readings({{"[1]\n1\n[2]\n2", "[1] -> 1; [2] -> 2"}, {"[1]\n[2]", "[1]; [2]"}});
  kOneInput.expect_readings({{"1\n2\n\n3\n6", "1 -> 2; 3 -> 6"},
                             {"1 2\n3 6", "1 -> 2; 3 -> 6"},
                             {"1\n2\n3\n6", "1; 2; 3; 6"}});
  kTwoInputs.expect_starts(
      {{"[1] 2 3 [4]\n5", "in:1:1: `f` takes 2 values (nums, k), but this case has 5"}});
}

TEST(PlainNotation, LetsTheLastParametersBeLeftOut) {
  const Notation cycle({"f", {list_slot("head"), number_slot("pos")}, 1, any_slot("")});
  const Reader reader = {cycle};
  EXPECT_EQ(reader("[3,2]\n1\n[1]\n-1", "true\nfalse"), "[3,2] 1 -> true; [1] -1 -> false");
  EXPECT_EQ(reader("[3,2]\n[1]", "true\nfalse"), "[3,2] -> true; [1] -> false");
  EXPECT_EQ(reader("Input: head = [3,2], pos = 1\nOutput: true"), "head=[3,2] pos=1 -> true");
}

}  // namespace
}  // namespace wsjudge::reader_testing
