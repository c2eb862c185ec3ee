// Texts as people paste them. Each reads as the cases given, or is refused at the place given.
#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(TextCases, AreFoundByTheirLabels) {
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
       "nums := []int{2,7}\nk := 9\nwant := []int{0,1}"},
      "nums=[2,7] k=9 -> [0,1]");
}

TEST(TextCases, KeepNamesThatAreNotTheFunctions) {
  kTwoInputs.expect_readings(
      {{"Input: b = 1, a = 2\nOutput: 3", "b=1 a=2 -> 3"},
       {"Input: input = 1, result = 2\nOutput: 3", "input=1 result=2 -> 3"}});
  const Reader reader = {shape_of({"date1", "ans2"})};
  EXPECT_EQ(reader("date1 = 1, ans2 = 2\nOutput: 3"), "date1=1 ans2=2 -> 3");
  EXPECT_EQ(kOneInput("Input: head = [3,2], pos = 1\nOutput: true"), "head=[3,2] pos=1 -> true");
}

TEST(TextCases, MayDifferInForm) {
  const std::string first = "Input: [1], 2\nOutput: 3\n";
  kTwoInputs.expect_all(
      {first + "Input 2: [4], 5\nOutput 2: 6", first + "\n[4]\n5\n6", first + "[4] 5 6",
       first + "| nums | k | output |\n|---|---|---|\n| [4] | 5 | 6 |",
       first + "Also try Input: [4], 5, Output: 6", first + "// Input: [4], 5\n// Output: 6",
       first + "assert f([4], 5) == 6", first + R"({"args": [[4], 5], "expected": 6})",
       first + "Explanation: it is so.\n\n[4]\n5\n6"},
      "[1] 2 -> 3; [4] 5 -> 6");
  EXPECT_EQ(kOneInput("n = [1], Expected output: 1 (one number)\nn = [2], Expected output: 9"),
            "n=[1] -> 1; n=[2] -> 9");
}

TEST(TextCases, TakeTheCorrectionForTheAnswer) {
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

TEST(TextCases, NeverTakeAWrongOutputForTheAnswer) {
  const std::string wrong = "Input: 1\nOutput: 2";
  kOneInput.expect_all(
      {"Wrong Answer\n" + wrong, "## Wrong Answer\n" + wrong, "Status: Wrong Answer\n" + wrong,
       "解答错误\n" + wrong, wrong + "\nExpected:", "Input: 1\nYour output: 2"},
      "1");
  kOneInput.expect_starts({{wrong + " (expected 3)", "in:2:11: this corrects the output"},
                           {wrong + "\nShould be 3", "in:3:1: this corrects the output"},
                           {wrong + "\n# expected 3", "in:3:1: this corrects the output"},
                           {wrong + "\n\nCorrect: 3", "in:4:1: this corrects the output"},
                           {wrong + "\nAnswer: 3", "in:3:1: there are more answers than cases"},
                           {wrong + "\nRight: 3", "in:3:1: `Right: 3` has a value, but no label"},
                           {wrong + "\nWrong Answer", "in:3:1: this says that the output above"}});
}

TEST(TextCases, RefuseWhatLooksLikeACase) {
  const std::string first = "Input: 1\nOutput: 2\n\n";
  kOneInput.expect_starts(
      {{first + "Inptu: 3\nOutput: 4", "1 -> 2; in:4:1: `Inptu: 3` has a value"},
       {first + "Input: .5\nOutput: 4", "1 -> 2; in:4:8: `.5` is not a value"},
       {first + "Test 2: try [1,2] as well", "1 -> 2; in:4:9: `try [1,2] as well`"},
       {first + "f(3) = 4", "1 -> 2; in:4:1: `f(3) = 4` has a value"},
       {first + "For n = 3 the output is 4", "1 -> 2; in:4:1: `For n = 3"},
       {first + "Second output: 4", "1 -> 2; in:4:1: cannot tell which case"},
       {first + "Output: 4", "1 -> 2; in:4:1: this answer has no input"},
       {"expected,n\n1,2", "in:1:1: put these columns in the order"}});
}

TEST(TextCases, RefuseAnAnswerInTwoParts) {
  kOneInput.expect_starts(
      {{"Input: [1]\nOutput: 2, nums = [1,2,_]", "in:2:10: `, nums = [1,2,_]` follows"},
       {"Input: 1\nOutput: [0] or [1]", "in:2:13: `or [1]` follows the answer"},
       {"Input: 1\nOutput: 1, 2", "in:2:10: `, 2` follows the answer"}});
}

TEST(TextCases, LetABadCaseFailAlone) {
  for (const char* bad :
       {"Input: n = abc\nOutput: 1", "Input: n = \"a\nOutput: 1", "Input: n = [[1]\nOutput: 1",
        "Input: n = [1]]\nOutput: 1", "Input: n = 1\nOutput: one", "Input: n = 1\nOutput: [1"}) {
    const std::string text =
        std::string("Input: 1\nOutput: 2\n") + bad + "\nInput: \"]\"\nOutput: 4";
    EXPECT_THAT(kOneInput(text), testing::MatchesRegex("1 -> 2; in:[34]:.*; \"]\" -> 4")) << bad;
    EXPECT_EQ(read_cases({"in", text}, {}, kOneInput.shape).examples.size(), 3U) << bad;
  }
}

TEST(TextCases, MayLackAnswers) {
  kOneInput.expect_readings(
      {{"target_case: 0\n\ninput:\n[1,2]\noutput:\n3\n\ninput:\n[5]\noutput:\n", "[1,2] -> 3; [5]"},
       {"input:\n[1,2]\noutput:\n\ninput:\n[5]\noutput:\n", "[1,2]; [5]"},
       {"Input: n = 1\nInput: n = 2\nOutput: 3", "n=1; n=2 -> 3"}});
}

TEST(TextCases, PassOverADrawing) {
  kOneInput.expect_all({"Input: [8,4,9]\n\n   8\n  / \\\n 4   9\n\nOutput: 3",
                        "Input: [8,4,9]\n+---+\n| 8 |\n+---+\nOutput: 3",
                        "Input: [8,4,9]\nOutput: 3\n   8\n  / \\\n 4   9"},
                       "[8,4,9] -> 3");
}

}  // namespace
}  // namespace wsjudge::reader_testing
