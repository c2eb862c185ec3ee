// Two rules, over files whose cases each have another form: no case is passed over, and an output
// that is corrected, or stands under Wrong Answer, is never the answer.
#include <fmt/format.h>

#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

constexpr int kWrongOutput = -1;

// In a form, {0} and {1} are the inputs, {2} is the answer and {3} is a wrong output.
const Texts kReadForms = {
    "Input: nums = {0}, k = {1}\nOutput: {2}",
    "Example 7:\nInput: nums = {0}, k = {1}\nOutput: {2}\nExplanation: add them up.",
    "Input 2: {0}, {1}\nOutput 2: {2}",
    "**Input:** `nums = {0}, k = {1}`\n**Output:** `{2}`",
    "输入：nums = {0}，k = {1}\n输出：{2}\n解释：相加即可。",
    "input:\n{0}\n{1}\noutput:\n{2}",
    "Input → {0} {1}\nOutput → {2} (the sum)",
    "{0}\n{1}\n{2}",
    "{0} {1} {2}",
    "nums = {0}\nk = {1}\nExpected output: {2}",
    "Given nums = {0}, k = {1}, return {2}.",
    R"({{"nums": {0}, "k": {1}, "expected": {2}}})",
    R"({{"args": [{0}, {1}], "output": {3}, "expected": {2}}})",
    "Input\nnums =\n{0}\nk =\n{1}\nStdout\n7\nOutput\n{3}\nExpected\n{2}",
    "Input: {0}\n{1}\nOutput: {3}\nExpected Answer: {2}",
    "输入：\n{0}\n{1}\n输出：\n{3}\n预期：\n{2}",
    "Input: {0}, {1}\nCorrect Output: {2}\nYour Output: {3}",
};

const Texts kDoubtfulForms = {
    "Wrong Answer\nInput\n{0}\n{1}\nOutput\n{3}",
    "Wrong Answer\n3 / 63 testcases passed\nInput\n{0}\n{1}\nOutput\n{3}\nExpected\n{2}",
    "Input: {0}, {1}\nOutput: {3}\nShould be: {2}",
    "Input: {0}, {1}\nOutput: {3} (expected {2})",
    "Input: {0}, {1}\nOutput: {3}\nAnswer: {2}",
    "Input: {0}, {1}\nOutput: {3}\nAttendu: {2}",
    "Test 9:\nEntrée: {0}\nSortie: {2}",
    "Test 9:\nInptu: nums = {0}, k = {1}\nOutput: {2}",
    "Input: nums = {0}, k = {1}\nOutput: {2}, nums = [_]",
    "Input: nums = [{0}, k = {1}\nOutput: {2}",
};

struct MixedFile {
  std::string text;
  int cases = 0;
  bool is_doubtful = false;
};

// Case i has the inputs [i,0] and 100 + i, and the answer 200 + i.
MixedFile mixed_file(Dice& dice) {
  MixedFile file;
  file.text =
      dice.one_of({"", "", "My own tests\n\n", "Add k to the numbers. Return the sum.\n\n"});
  file.cases = 1 + dice.below(4);
  for (int i = 0; i < file.cases; ++i) {
    // A doubtful form may take the unlabelled lines after it, as its end is not clear.
    const bool is_doubtful = i + 1 == file.cases && dice.one_in(2);
    const std::string form = dice.one_of(is_doubtful ? kDoubtfulForms : kReadForms);
    file.text +=
        fmt::format(fmt::runtime(form), fmt::format("[{},0]", i), 100 + i, 200 + i, kWrongOutput);
    file.text += "\n\n";
    file.is_doubtful = is_doubtful;
  }
  file.text = saved(wrapped(file.text, dice), dice);
  return file;
}

std::string unnamed_form(const Example& example) {
  Example unnamed = example;
  for (WrittenValue& input : unnamed.inputs) input.name.clear();
  return example.answer ? plain_form(unnamed) : "in: no answer";
}

TEST(MixedForms, LoseNoCaseAndTakeNoWrongOutput) {
  const Reader reader = {kTwoInputs.shape, unnamed_form};
  Dice dice(1);
  for (int i = 0; i < 3000; ++i) {
    const MixedFile file = mixed_file(dice);
    std::string all_but_last;
    std::string last;
    for (int n = 0; n < file.cases; ++n) {
      if (n > 0) all_but_last += last + "; ";
      last = fmt::format("[{},0] {} -> {}", n, 100 + n, 200 + n);
    }
    const std::string reading = reader(file.text);
    const bool last_is_refused = reading.starts_with(all_but_last + "in:");
    if (!file.is_doubtful || !last_is_refused) {
      ASSERT_EQ(reading, all_but_last + last) << source_text(file.text);
    }
    ASSERT_THAT(reading, testing::Not(testing::HasSubstr("-> -1"))) << source_text(file.text);
  }
}

}  // namespace
}  // namespace wsjudge::reader_testing
