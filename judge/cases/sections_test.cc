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
// Input: n = [1]
class Solution {
  vector<int> dirs = {0, 1};
};
```
)";

TEST(Sections, OfAPageArePassedOver) {
  EXPECT_EQ(kOneInput(kPage), "n=[2,3,8] -> [2,8]; n=[] -> []");
}

TEST(Sections, AboveTheSolutionsAreTheStatement) {
  const std::string statement = read_cases({"in", kPage}, {}, kOneInput.shape).statement;
  EXPECT_THAT(statement, testing::HasSubstr("return the answer in\nany order."));
  EXPECT_THAT(statement, testing::HasSubstr("10^4"));
  for (const char* other : {"reverse", "dirs", "difficulty"}) {
    EXPECT_THAT(statement, testing::Not(testing::HasSubstr(other)));
  }
}

TEST(Sections, OfAProblemPageNeedNoHeading) {
  EXPECT_EQ(kOneInput("<p>Given a list of numbers, return how many of them are even, as "
                      "in:</p>\n<pre>\n[2]\n</pre>\n"
                      "<pre>Input: [2,3]\nOutput: 1\n[2] is even\n\n[3]\n0\n</pre><pre>Input: "
                      "[]\nOutput: 0</pre>"),
            "[2,3] -> 1; [] -> 0");
}

TEST(Sections, OfADesignProblemMayHoldCode) {
  const Reader design = {shape_of({"calls", "arguments"})};
  EXPECT_EQ(design("Input\n[\"Tally\",\"add\"]\n[[],[2]]\nOutput\n[null,2]\n\nExplanation\n"
                   "Tally t = new Tally();\nt.add(2); // return 2, and sum = 2\nresult = 2;"),
            R"(["Tally","add"] [[],[2]] -> [null,2])");
}

TEST(Sections, EndAtTheNextCase) {
  const std::string first = "n = 1\nOutput: 2\n";
  kOneInput.expect_all({first + "Explanation: it is so.\nIt doubles.\nn = 3\nOutput: 4",
                        first + "## Solution\nAdd one.\n## More\nInput: n = 3\nOutput: 4",
                        first + "def f(n):\n    result = 5\n\nInput: n = 3\nOutput: 4",
                        "Input: " + first +
                            "Explanation: Input: n is odd.\nOutput: 2 is even.\n[1,2]\n"
                            "Example 2:\nn = 3\nOutput: 4\nConstraints:\n1 <= n"},
                       "n=1 -> 2; n=3 -> 4");
}

}  // namespace
}  // namespace wsjudge::reader_testing
