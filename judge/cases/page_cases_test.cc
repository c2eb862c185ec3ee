// A whole page is a case file.
#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

const std::string kPage = R"(---
difficulty: 3
tags:
    - Array
---

# [1. Even Numbers](notes.md)

<p>List the even numbers of <code>n</code>. You may return the answer in
<strong>any order</strong>.</p>
<p>For example, <code>n = [2]</code> gives:</p>
<pre>
[2]
</pre>
<p><strong class="example">Example 1:</strong></p>
<img alt="a > b"
     src="one.png" />
<pre>
<strong>Input:</strong> n = [2,3,8]
<strong>Output:</strong> [2,8]
<strong>Explanation:</strong>
n = [2,3,8]
3 is odd.
</pre>
<p><strong>Example 2:</strong></p>
<div><p><b>Input:</b> <span>n = []</span></p><p><b>Output:</b> <span>[]</span></p></div>
<p><strong>Constraints:</strong></p>
<ul><li><code>1 &lt;= n[i] <= 10<sup>4</sup></code></li></ul>

## Solutions

We keep a list, in reverse. Example 1 shows why:
n = [4]

```cpp
// Input: a list of numbers
class Solution {
  vector<int> dirs = {0, 1};
};
```
)";

TEST(PageCases, AreOnlyWhatFollowsALabel) {
  EXPECT_EQ(kOneInput(kPage), "n=[2,3,8] -> [2,8]; n=[] -> []");
}

TEST(PageCases, LeaveAllElseAsTheStatement) {
  const std::string statement = read_cases({"in", kPage}, {}, kOneInput.notation).statement;
  EXPECT_THAT(statement, testing::HasSubstr("return the answer in\nany order."));
  EXPECT_THAT(statement, testing::HasSubstr("10^4"));
}

TEST(PageCases, KeepAllOfAPowerRaised) {
  const Reading reading =
      read_cases({"in", "<p>Input: 1</p><p>k &lt;= 2<sup>n - 1</sup></p>"}, {}, kOneInput.notation);
  EXPECT_THAT(reading.statement, testing::HasSubstr("2^(n - 1)"));
}

TEST(PageCases, OfADesignProblemMayHoldCode) {
  const Notation calls = notation_of({list_slot("calls"), list_slot("arguments")}, list_slot(""));
  const Reader design = {calls};
  EXPECT_EQ(design("Input\n[\"Tally\",\"add\"]\n[[],[2]]\nOutput\n[null,2]\n\nExplanation\n"
                   "Tally t = new Tally();\nt.add(2); // return 2, and sum = 2\nresult = 2;"),
            R"(["Tally","add"] [[],[2]] -> [null,2])");
}

TEST(PageCases, AreFoundAnywhere) {
  const std::string first = "Input: [1], 2\nOutput: 3\n";
  const std::string second = "Input: [4], 5\nOutput: 6";
  kTwoInputs.expect_all(
      {first + "Input 2: [4], 5\nOutput 2: 6", first + "Also try Input: [4], 5, Output: 6",
       first + "// Input: [4], 5\n// Output: 6",
       first + "## Solution\nAdd them.\n## More\n" + second,
       first + "def f(nums, k):\n    result = 5\n\n" + second,
       first + "Constraints:\n1 <= k\n" + second,
       "Input: a list and a number\nOutput: their sum\n" + first + "So far.\nuser_input: 7\n" +
           second},
      "[1] 2 -> 3; [4] 5 -> 6");
}

TEST(PageCases, PassOverADrawing) {
  kOfList.expect_all({"Input: [8,4,9]\n\n   8\n  / \\\n 4   9\n\nOutput: 3",
                      "Input: [8,4,9]\n+---+\n| 8 |\n+---+\nOutput: 3",
                      "   8\n  / \\\n 4   9\nInput: [8,4,9]\nOutput: 3",
                      "Input: [8,4,9]\nOutput: 3\n   8\n  / \\\n 4   9"},
                     "[8,4,9] -> 3");
}

TEST(PageCases, TakeNoListOfAnExplanationForTheAnswer) {
  EXPECT_EQ(kOfList("Input: [2,1]\nOutput: 2\nExplanation:\nnums: [2,1]\nexpected: [1,2]"),
            "[2,1] -> 2");
}

TEST(PageCases, DropAnUnansweredCopy) {
  EXPECT_EQ(kOfList("Input: [1]\nOutput: 2\nInput: [1]\nInput: [3]"), "[1] -> 2; [3]");
}

}  // namespace
}  // namespace wsjudge::reader_testing
