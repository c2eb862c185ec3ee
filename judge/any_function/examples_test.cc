#include "judge/any_function/examples.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace wsjudge::any_function {
namespace {

struct Form {
  std::string input, answers;
  std::string result;
};

// "LINE: VALUES -> ANSWER;" for each case, or else the error.
std::string reading_of(const Form& form) {
  std::vector<CaseText> answers;
  if (!form.answers.empty()) answers.push_back({"a.out", form.answers});
  std::string text;
  try {
    for (const Example& example : read_examples({"a.in", form.input}, answers)) {
      text += std::to_string(example.line) + ':';
      for (const WrittenValue& value : example.values)
        text += ' ' + (value.name.empty() ? "" : value.name + '=') + Json::parse(value.json).dump();
      text += " -> " + (example.answer ? Json::parse(example.answer->json).dump() : "?") + ';';
    }
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return text;
}

TEST(Examples, AreReadInTheFormsThatPeoplePaste) {
  const std::string usual = "1: nums=[2,7] k=9 -> [0,1];";
  const std::vector<Form> forms = {
      {"[2,7]\n9\n", "[0,1]\n", "1: [2,7] 9 -> [0,1];"},
      {"\xEF\xBB\xBF[2, 7]\r\n9", "[0, 1]\r\n\r\n", "1: [2,7] 9 -> [0,1];"},
      {"1\n2\n\n3\n4\n", "3\n7\n", "1: 1 2 -> 3;4: 3 4 -> 7;"},
      {"\"input\"\n\"Output: 1\"", "\"\"", R"(1: "input" "Output: 1" -> "";)"},
      {"\"a\u00A0b\"", "True", "1: \"a\u00A0b\" -> true;"},
      {"nums = [2,7], k = 9", "Output: [0,1]", usual},
      {"Input: nums = [2,7], k = 9\nOutput: [0, 1]", "[0,1]", usual},
      {"target_case: 0\n\ninput:\n[]\n-1\noutput:\n0\n\ninput:\n[1]\n2\noutput:\n3\n", "",
       "3: [] -1 -> 0;9: [1] 2 -> 3;"},
      {"Input: nums = [2,7], k = 9\nOutput: [0,1]\nExplanation: 2 + 7 = 9.", "", usual},
      {"Example 1: Input: nums = [2,7], k = 9 Output: [0,1]", "", usual},
      {"**Input:** nums = \\[2,7\\], k = 9\n\n**Output**: `[0,1]`.", "", usual},
      {"> __Input:__ `nums = [2,\n> 7]`,\n> `k = 9`\n> __Output:__ [0,1]", "", usual},
      {"Input:\n```text\nnums = [2,7]\nk = 9\n```\nOutput:\n```\n[0,1]\n```", "", usual},
      {" * Input: nums =\n * [2\n * ,7], k = 9\n * Output: [0,1]\n */", "", usual},
      {"Input:\u00A0nums = [2,\u00A07],\u200B k = 9\nOutput:\u00A0[0,1]", "", usual},
      {"输入：nums = [2,7]，k = 9\n输出：[0,1]\n解释：输入：略", "", usual},
      {"Input\nnums =\n[2,7]\nk =\n9\nOutput\n[5]\nExpected\n[0,1]\n", "", usual},
      {"<p><b>Input:</b> <i>s = &quot;&lt;a&gt;&nbsp;&amp;lt;&quot;</i></p><b>Output:</b> 1", "",
       R"(1: s="<a> &lt;" -> 1;)"},
      {"<b>Input:</b> s = &#34;&#x27;&apos;&#x22; Output: 1", "", R"(1: s="''" -> 1;)"},
      {R"(**Input:** p\_1 = ".\*\[\\*\n", k = \-1 **Output:** \["a\_b"\])", "",
       R"(1: p_1=".*[\\*\n" k=-1 -> ["a_b"];)"},
      {R"(Input: input = "<b>, x = [\"&lt;\\", c = ['"', '\''] Output: "*")", "",
       R"(1: input="<b>, x = [\"&lt;\\" c=["\"","'"] -> "*";)"},
      {"Input: s = \"a\u00A0b\", t = “c”\nOutput: 2.00000", "", R"(1: s="a b" t="c" -> 2.0;)"},
      {"Input: n = 1\nOutput: 2 (see below)\nExplanation: Input: n is odd.\nOutput: 2 is even.\n"
       "Input: 1 is small.\n[1,2]\nExample 2:\nInput: n = 3\nOutput: 4\nConstraints:\n1 <= n",
       "", "1: n=1 -> 2;8: n=3 -> 4;"},
      {"Input: 1 Output: 2 Explanation: so. Example 2: Input: 3 Output: 4", "",
       "1: 1 -> 2;1: 3 -> 4;"},
      {"Input: n = 1\nInput: n = 2\nOutput: 3", "", "1: n=1 -> ?;2: n=2 -> 3;"},
  };
  for (const Form& form : forms) EXPECT_EQ(reading_of(form), form.result) << form.input;
}

TEST(Examples, AreRefusedWithThePlaceRatherThanMisread) {
  const std::vector<Form> forms = {
      {"", "1", "a.in:1: there is no case here"},
      {"1", " ", "a.out:1: there is no answer here"},
      {"1\nabc", "1", "a.in:2: `abc` is not a JSON value"},
      {"1\n2\n3", "1\n2", "a.out:2: 2 answers for the 1 case of a.in"},
      {"1", "0 1", "a.out:1: `1` follows the answer"},
      {"Input: 1\nOutput: 2", "3", "a.out:1: this answer differs from the one in a.in"},
      {"Input: s = abc\nOutput: 1", "", "a.in:1: `s` has no JSON value"},
      {"Input: s = \"abc\nOutput: 1", "", "a.in:1: `s` has a string that does not end"},
      {"Input: a = [[1]\nOutput: 1", "", "a.in:1: `a` has a '[' that is never closed"},
      {"Input: a = [1]]\nOutput: 1", "", "a.in:1: `]` is not a JSON value"},
      {"Input: a = [1]\nOutput: 2, a = [1,_]", "", "a.in:2: `, a = [1,_]` follows the answer"},
      {"Input: 1\nOutput: [0] or [1]", "", "a.in:2: `or [1]` follows the answer"},
      {"input:\n1\noutput:\n\ninput:\n2\noutput:\n3", "", "a.in:3: the answer is missing"},
      {"input:\n1\noutput:\n2\n3", "", "a.in:5: this is a second answer"},
      {"Input: 1\nOutput: 2\nInptu: 3\nOutput: 4", "", "a.in:4: this answer has no `Input:`"},
      {"Input: 1\nOutput: 2\nInput: ab\nOutput: ba", "", "a.in:3: `ab` is not a JSON value"},
      {"n = 1\nOutput: 2\nn = 3", "", "a.in:3: each of several cases needs `Input:`"},
      {std::string(100'000, '[') + std::string(100'000, ']'), "1",
       "a.in:1: this value has lists more than 100 deep"},
  };
  for (const Form& form : forms) EXPECT_THAT(reading_of(form), testing::StartsWith(form.result));
}

}  // namespace
}  // namespace wsjudge::any_function
