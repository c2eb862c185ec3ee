// A wrapper comes off, what only looks like one stays, and places are those of the file.
#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(Wrappers, Markdown) {
  kTwoInputs.expect_all(
      {"> __Input:__ `[2,\n> 7]`,\n> `9`\n> __Output:__ 1",
       "Input:\n```text\n[2,7]\n9\n```\nOutput:\n```python\n1\n```",
       "---\ndraft: true\nlevel: 2\n---\n[2,7] 9 1",
       "Input: [2,7], 9\nOutput: 1\n```python\ndef f(nums, k):\n    dirs = [[0, 1], [1, 0]]\n```",
       "[2,7] 9 1\n```sh\ng++ -O2 main.cpp -o=main && ./main\n```"},
      "[2,7] 9 -> 1");
  EXPECT_EQ(kOneInput(R"(**Input:** p\_1 = ".\*\\*" **Output:** \-1)"), R"(p_1=".*\\*" -> -1)");
}

TEST(Wrappers, Html) {
  kOneInput.expect_all(
      {"<p><strong>Input:</strong> &quot;a&#43;b&#x2F;&nbsp;&lt;&quot;</p>\n<p><b>Output:</b> "
       "4</p>",
       "<pre>\nInput: \"a<u>+</u>b/ &lt;\"\nOutput: 4\n</pre>",
       "<html><head><meta charset=\"latin1\"><title>1</title><script>x = [1]</script></head>\n"
       "<body><span\nclass=\"x\">Input: \"a+b/ <\"<br>Output: 4</span><!-- 5 --></body></html>",
       "<table>\n<tr>\n<td>\"a+b/ &lt;\"</td>\n<td>4</td>\n</tr></table>"},
      R"("a+b/ <" -> 4)");
  kOneInput.expect_starts({{"<p>Input: 1</p>\n<!-- Output: 2", "in:2:1: the HTML cannot be read"}});
}

TEST(Wrappers, LeavesAStringThatLooksLikeHtml) {
  const std::string example = "Input: \"<b>&lt;</b>\"\nOutput: 1";
  kOneInput.expect_all({example, "Put <b> and </b> and <b> around it.\n" + example,
                        "<img src=\"a.png\">\n" + example},
                       R"("<b>&lt;</b>" -> 1)");
}

const std::string kSolutionCode =
    "#include <vector>\nconst int kMost = 5;\nclass Solution {\n  // nums = [9] is the worst\n"
    "  // Output: the sum of all\n  int d[][2] = {{0,1}};\n};\n";

TEST(Wrappers, CommentsThatHoldCases) {
  const std::string block =
      "/*\n * @lc app=leetcode\n * Likes: 12\n *\n * Example 1:\n *\n"
      " * Input: [1], 2\n * Output: 3\n */\n";
  const std::string copy = "/*\n// @lcpr case=start\n// [1]\\n2\\n\n// @lcpr case=end\n */";
  kTwoInputs.expect_all(
      {block, block + kSolutionCode, block + kSolutionCode + copy,
       kSolutionCode + "// Input: [1], 2\n// Output: 3", " * Input: [\n * 1], 2\n * Output: 3\n */",
       "/*\nInput: [1], 2\nOutput: 3\n*/", "// [4] 5 6\n[1] 2 3", "/* 7\n 8 */\n[1] 2 3"},
      "[1] 2 -> 3");
  EXPECT_EQ(kTwoInputs(kSolutionCode + copy), "[1] 2");
}

TEST(Wrappers, FindsNoCaseInPlainCode) {
  for (const std::string& text : {kSolutionCode, std::string("int twice(int n) { return 2 * n; }"),
                                  std::string("# todo\n# later"), std::string()}) {
    EXPECT_THROW(read_cases({"in", text, true}, {}, kTwoInputs.notation), NoCases) << text;
  }
}

TEST(Wrappers, KeepsPlaces) {
  kOneInput.expect_starts({{"> > [[1],\n> >  [x]]", "in:2:7: `x]]`"},
                           {"<p\nid=\"a\"><b>Input:</b> [&quot;A&quot;,x]</p>", "in:2:37: `x]`"},
                           {"/*\n * Input: [\"é\", \"A\n */", "in:2:17: this quote"}});
}

}  // namespace
}  // namespace wsjudge::reader_testing
