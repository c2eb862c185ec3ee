// A case is never lost in a page, and titles and prose are never taken for one.
#include <fmt/format.h>

#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

// In a form, {0} and {1} are the inputs, {2} is the answer and {3} is a wrong output.
const Texts kLabelledForms = {
    "Input: nums = {0}, k = {1}\nOutput: {2}",
    "Example 7:\nInput: nums = {0}, k = {1}\nOutput: {2}\nExplanation: add them up.",
    "Input 2: {0}, {1}\nOutput 2: {2}",
    "**Input:** `nums = {0}, k = {1}`\n**Output:** `{2}`",
    "输入：nums = {0}，k = {1}\n输出：{2}\n解释：相加即可。",
    "input:\n{0}\n{1}\noutput:\n{2}",
    "Input → {0} {1}\nOutput → {2} (the sum)",
    "Input\nnums =\n{0}\nk =\n{1}\nStdout\n7\nOutput\n{3}\nExpected\n{2}",
    "Input: {0}\n{1}\nOutput: {3}\nExpected Answer: {2}",
    "输入：\n{0}\n{1}\n输出：\n{3}\n预期：\n{2}",
    "Input: {0}, {1}\nCorrect Output: {2}\nYour Output: {3}",
};

// Among labelled cases, each of these is read or refused.
const Texts kOtherForms = {
    "{0}\n{1}\n{2}",
    "{0} {1} {2}",
    "- {0}, {1} -> {2}",
    "2. {0}, {1} => {2} (the sum)",
    "nums = {0}\nk = {1}\nExpected output: {2}",
    "nums = {0}, k = {1}\n{2}",
    "Given nums = {0}, k = {1}, return {2}.",
    "For nums = {0} and k = {1} the answer is {2}, of course.",
    "Also try {0} and {1}, which gives {2}.",
    "assert f({0}, {1}) == {2}",
    R"({{"nums": {0}, "k": {1}, "expected": {2}}})",
    R"({{"args": [{0}, {1}], "output": {3}, "expected": {2}}})",
    "| nums | k | output |\n|---|---|---|\n| {0} | {1} | {2} |",
    "nums,k,expected\n\"{0}\",{1},{2}",
    "Wrong Answer\n3 / 63 testcases passed\nInput\n{0}\n{1}\nOutput\n{3}\nExpected\n{2}",
    "Wrong Answer\nInput\n{0}\n{1}\nOutput\n{3}",
    "Input: {0}, {1}\nOutput: {3}\nShould be: {2}",
    "Input: {0}, {1}\nOutput: {3} (expected {2})",
    "Input: {0}, {1}\nOutput: {3}\nAnswer: {2}",
    "Input: {0}, {1}\nOutput: {3}\nAttendu: {2}",
    "Test 9:\nEntrée: {0}, {1}\nSortie: {2}",
    "Test 9:\nInptu: nums = {0}, k = {1}\nOutput: {2}",
    "Input: nums = {0}, k = {1}\nOutput: {2}, nums = [_]",
    "Input: nums = [{0}, k = {1}\nOutput: {2}",
};

// {0} and {1} are numbers, and {2} is a few words.
const Texts kProse = {
    "{0}. {2}",
    "# {0}. {1}Sum",
    "## [{0}. {2}](notes.md)",
    "Likes: {0}\nDislikes: {1}",
    "👍 {0} 👎 {1}",
    "{2}",
    "Note: {2}",
    "Explanation: nums[{0}] + {1} is large, so {2}.",
    "Constraints:\n{0} <= nums.length <= 10^{1}\n0 <= k <= {0}",
    "   {0}\n  / \\\n {1}   {0}",
    "## Solution\nvector<int> dirs = {{0, 1}};\nif (k == {0}) {{\n  return {1};\n}}",
    "Runtime: {0} ms, faster than {1}% of {2}",
};

constexpr int kWrongOutput = -1;

std::string some_prose(Dice& dice) {
  std::string words;
  for (int i = dice.below(3); i >= 0; --i)
    words +=
        dice.one_of({"LRU Cache", "N-Queens", "Two Sum II", "the output list", "两数之和"}) + ' ';
  const int large = 1 + dice.below(999);
  const int small = 2 + dice.below(7);
  return fmt::format(fmt::runtime(dice.one_of(kProse)), large, small, words);
}

// The right answer is 200 more than the first item of the list.
std::string written_case(const std::string& form, int first_item, int answer) {
  return fmt::format(fmt::runtime(form), fmt::format("[{},0]", first_item), 100, answer,
                     kWrongOutput);
}

std::string page_of(const Texts& paragraphs, Dice& dice) {
  std::string text;
  for (const std::string& paragraph : paragraphs) text += paragraph + "\n\n";
  return saved(wrapped(text, dice), dice);
}

// How many cases a right solution passes, if it is accepted, and otherwise 0.
std::size_t accepted_cases(const std::string& page, const Notation& notation) try {
  const std::vector<Example> examples = read_cases({"in", page}, {}, notation).examples;
  for (const Example& example : examples) {
    if (!example.fault.empty() || !example.answer) return 0;
    EXPECT_NE(*example.answer->value, kWrongOutput) << source_text(page);
    if (*example.answer->value != 200 + example.inputs.at(0).value->at(0).get<int>()) return 0;
  }
  return examples.size();
} catch (const ReadError&) {
  return 0;
}

TEST(Prose, NeverHidesAWrongCaseAndIsNeverOneItself) {
  const Notation notation = notation_of({list_slot("nums"), number_slot("k")}, number_slot(""));
  Texts forms = kLabelledForms;
  forms.insert(forms.end(), kOtherForms.begin(), kOtherForms.end());
  Dice dice(1);
  for (int page = 0; page < 20; ++page) {
    const int cases = 1 + dice.below(2);
    Texts paragraphs = {some_prose(dice)};
    for (int i = 0; i < cases; ++i) {
      paragraphs.push_back(written_case(dice.one_of(kLabelledForms), i, 200 + i));
      for (int n = dice.below(3); n > 0; --n) paragraphs.push_back(some_prose(dice));
    }
    for (const std::string& form : forms) {
      const std::string right = page_of(paragraphs, dice);
      ASSERT_EQ(accepted_cases(right, notation), cases) << source_text(right);
      for (std::size_t place = 0; place <= paragraphs.size(); ++place) {
        Texts with_wrong_case = paragraphs;
        with_wrong_case.insert(with_wrong_case.begin() + place, written_case(form, 9, 7));
        const std::string wrong = page_of(with_wrong_case, dice);
        ASSERT_EQ(accepted_cases(wrong, notation), 0U) << source_text(wrong);
      }
    }
  }
}

TEST(Prose, MayHoldNumbersWhereTheFunctionTakesOne) {
  const std::string example = "Input: n = 1\nOutput: 2\n";
  for (const char* prose : {"146. LRU Cache", "Likes: 12\nDislikes: 3", "2 + 3 = 5\n10**8",
                            "  1\n 1 1\n1 2 1", "Number\tBits\n5\t101\n6\t110",
                            "if (n == 0) {\n  return 1;\n}", "let i = 0;\nlet j = 1;"}) {
    EXPECT_EQ(kOfNumber(prose + ("\n\n" + example) + "\nSo far, so good.\n" + prose), "n=1 -> 2")
        << prose;
  }
}

TEST(Prose, MayHoldTheEmptyFieldsOfANode) {
  const std::string example = "Input: [1]\nOutput: [1]\n\nIn Rust\n";
  EXPECT_EQ(kOneInput(example + "//   left: None,\n//   right: None\n"), "[1] -> [1]");
  EXPECT_THAT(kOneInput(example + "tree: null\nanswer is null"), testing::HasSubstr("looks like"));
}

TEST(Prose, IsRefusedAtTheCaseThatItHolds) {
  const std::string first = "Input: 1\nOutput: 2\n\nMore of them\n";
  for (const char* stray : {"3 4", "3\n4", "3 -> 4", "f(3) == 4", "n = 3, so the output is 4"}) {
    EXPECT_THAT(kOfNumber(first + stray),
                testing::MatchesRegex(
                    "1 -> 2; in:5:[13]: .* looks like a case.*put Input: and Output: before.*"))
        << stray;
  }
  kOfNumber.expect_starts({{first + "Output: 4", "1 -> 2; in:5:1: this answer has no input"},
                           {first + "Input: .5\nOutput: 4", "1 -> 2; in:5:8: `.5` is no number"}});
}

}  // namespace
}  // namespace wsjudge::reader_testing
