// Texts as people paste them. Each reads as the cases given, or is refused at the place given.
#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(Cases, AreFoundByTheirLabels) {
  kTwoInputs.expect_all(
      {"Input: nums = [2,7], k = 9\nOutput: [0,1]\nExplanation: 2 + 7 = 9.",
       "Example 1: Input: nums = [2,7], k = 9 Output: [0,1]",
       "**Input:** nums = \\[2,7\\], k = 9\n\n**Output**: `[0,1]`.",
       "- Input: nums = [2,7], k = 9\n- Output: [0,1] (from zero)",
       "### Input\nnums = [2,7]\n, k = 9\n### Output\n[0,1]",
       "Input → nums = [2,7], k = 9\nOutput → [0,1]",
       "Input:\u00A0nums = [2,\u00A07],\u200B k = 9\nOutput:\u00A0[0,1]",
       "输入：nums = [2,7]，k(目标) = 9\n输出：[0,1]\n解释：输入：略",
       "【输入】nums = [2,7], k = 9\n【输出】[0,1]",
       "Sample Input 1\nnums\n[2,7]\nk\n9\nSample Output 1\n\n[0,1]",
       "Case 1:\nnums: [2,7]\nk: 9\nexpected: [0,1]", "Test 1: nums = [2,7], k = 9 -> [0,1]",
       "Given nums = [2,7], k = 9, return [0,1].",
       "vector<int> nums = {2,7};\nconst int k = 9;\nauto expected = {0,1};",
       "nums := []int{2,7}\nk := 9\nexpected := []int{0,1}"},
      "nums=[2,7] k=9 -> [0,1]");
}

TEST(Cases, KeepNamesThatAreNotTheFunctions) {
  kTwoInputs.expect_readings(
      {{"Input: b = 1, a = 2\nOutput: 3", "b=1 a=2 -> 3"},
       {"Input: input = 1, result = 2\nOutput: 3", "input=1 result=2 -> 3"}});
  const Notation numbered = notation_of({any_slot("date1"), any_slot("ans2")}, any_slot(""));
  const Reader reader = {numbered};
  EXPECT_EQ(reader("date1 = 1, ans2 = 2\nOutput: 3"), "date1=1 ans2=2 -> 3");
}

TEST(Cases, MayHaveAnAnswerOnTheirLine) {
  EXPECT_EQ(kOneInput("n = [1], Expected output: 1 (one number)\nn = [2], Expected output: 9"),
            "n=[1] -> 1; n=[2] -> 9");
}

TEST(Cases, TakeTheCorrectionForTheAnswer) {
  const std::string panel = "Input\n[3,2,4]\n6\n";
  kTwoInputs.expect_all(
      {panel + "Output\n[0,0]\nExpected\n[1,2]", panel + "Expected\n[1,2]\nOutput\n[0,0]",
       panel + "Output: [0,0]\nExpected Answer: [1,2]", panel + "Output: [0,0], Expected: [1,2]",
       panel + "Output\nExpected\n[1,2]", panel + "Output: [_,_]\nExpected: [1,2]",
       panel + "Your Output: [0,0]\nExplanation: no.\nCorrect Output: [1,2]",
       "输入：\n[3,2,4]\n6\n输出：\n[0,0]\n预期：\n[1,2]",
       "Wrong Answer\n3 / 63 testcases passed\nEditorial\n\n" + panel +
           "\nUse Testcase\nStdout\nOutput 5 here\n[1]\nOutput\n[0,0]\nExpected\n[1,2]"},
      "[3,2,4] 6 -> [1,2]");
}

TEST(Cases, NeverTakeAWrongOutputForTheAnswer) {
  const std::string wrong = "Input: 1\nOutput: 2";
  kOneInput.expect_all(
      {"Wrong Answer\n" + wrong, "## Wrong Answer\n" + wrong, "Status: Wrong Answer\n" + wrong,
       "解答错误\n" + wrong, wrong + "\nExpected:", "Input: 1\nYour output: 2"},
      "1");
  kOneInput.expect_starts({{wrong + " (expected 3)", "in:2:12: this may correct the output"},
                           {wrong + "\nShould be 3", "in:3:1: this may correct the output"},
                           {wrong + "\n\nCorrect: 3", "in:4:1: this may correct the output"},
                           {wrong + "\nAnswer: 3", "in:3:1: this may correct the output"},
                           {wrong + "\nRight: 3", "in:3:1: this may correct the output"},
                           {wrong + "\n# expected 3", "1 -> 3"},
                           {wrong + "\nWrong Answer", "in:3:1: this says that the output above"}});
}

TEST(Cases, RefuseAnAnswerInTwoParts) {
  kOneInput.expect_starts(
      {{"Input: [1]\nOutput: 2, nums = [1,2,_]", "in:2:10: `, nums = [1,2,_]` follows"},
       {"Input: 1\nOutput: [0] or [1]", "in:2:12: `or [1]` follows the answer"},
       {"Input: 1\nOutput: 1, 2", "in:2:10: `, 2` follows the answer"}});
}

TEST(Cases, SayThatAnAnswerInWordsIsNotSupported) {
  EXPECT_THAT(kOfList("Input: head = [3,2], pos = 1\nOutput: tail connects to node index 1"),
              testing::HasSubstr("an answer in words is not supported"));
}

TEST(Cases, LetABadCaseFailAlone) {
  for (const char* bad :
       {"Input: n = abc\nOutput: 1", "Input: n = \"a\nOutput: 1", "Input: n = [[1]\nOutput: 1",
        "Input: n = [1]]\nOutput: 1", "Input: n = 1\nOutput: one", "Input: n = 1\nOutput: [1"}) {
    const std::string text =
        std::string("Input: 1\nOutput: 2\n") + bad + "\nInput: \"]\"\nOutput: 4";
    EXPECT_THAT(kOneInput(text), testing::MatchesRegex("1 -> 2; in:[34]:.*; \"]\" -> 4")) << bad;
    EXPECT_EQ(read_cases({"in", text}, {}, kOneInput.notation).examples.size(), 3U) << bad;
  }
}

TEST(Cases, MayLackAnswers) {
  kOneInput.expect_readings(
      {{"target_case: 0\n\ninput:\n[1,2]\noutput:\n3\n\ninput:\n[5]\noutput:\n", "[1,2] -> 3; [5]"},
       {"input:\n[1,2]\noutput:\n\ninput:\n[5]\noutput:\n", "[1,2]; [5]"},
       {"Input: n = 1\nInput: n = 2\nOutput: 3", "n=1; n=2 -> 3"}});
}

}  // namespace
}  // namespace wsjudge::reader_testing
