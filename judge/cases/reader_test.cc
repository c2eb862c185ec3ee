// Answer files and the limits.
#include "judge/cases/reader.h"

#include "judge/cases/case_builder.h"
#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(Reader, MatchesAnAnswerFileToItsCases) {
  for (const char* answers : {"3\n[7]\n",
                              ("\xef\xbb\xbf"
                               "3\r\n\r\n[7]"),
                              "3 [7]", "```\n3\n[7]\n```",
                              "Output: 3\n# why\n\nOutput: [7]\nExplanation: it is so.\nAnd so on.",
                              "Output\n0\n0\nExpected\n3\n[7]", "输出：3\n输出：[7]"}) {
    EXPECT_EQ(kTwoInputs("1\n2\n3\n4", answers), "1 2 -> 3; 3 4 -> [7]") << answers;
  }
}

TEST(Reader, RefusesAnAnswerFileThatDoesNotMatch) {
  const Table table = {{"3\n", "out:2:1: there are fewer answers than cases"},
                       {"3\n7\n8", "out:3:1: there are more answers than cases"},
                       {"Wrong Answer\nOutput\n3\n7", "out:4:2: there are fewer answers"},
                       {"3\nx", "1 2 -> 3; out:2:1: `x` is not a value"}};
  for (const auto& [answers, start] : table) {
    EXPECT_THAT(kTwoInputs("1\n2\n3\n4", answers.c_str()), testing::StartsWith(start));
  }
  EXPECT_THAT(kOneInput("Input: 1\nOutput: 2", "3"),
              testing::StartsWith("out:1:1: this answer differs"));
}

TEST(Reader, SaysWhereEachPartStands) {
  const Reading reading =
      read_cases({"in", "# one\nInput:\n  n = [1]"}, {{"out", "\n2"}}, kOneInput.notation);
  const Example& example = reading.examples.at(0);
  EXPECT_EQ(example.place.line, 2U);
  EXPECT_EQ(example.inputs.at(0).place.column, 7U);
  EXPECT_EQ(example.answer->place.line, 2U);
  EXPECT_EQ(example.answer_file, "out");
}

TEST(Reader, LoadsAMillionIntegers) {
  const Reading reading =
      read_cases({"in", '[' + repeated("12345,", 1'000'000) + ']'}, {}, kOneInput.notation);
  EXPECT_EQ(reading.examples.at(0).inputs.at(0).value->size(), 1'000'000U);
}

// Each makes the reader look ahead, which must neither lose the case nor go far.
TEST(Reader, GetsThroughLongRepeats) {
  for (const char* text :
       {"Input:", "Input:\n", "[", "[1,", "{\n", "a = ", "1 + ", "/* some notes\n", "/**/",
        "> some notes\n", "<b></b>", ",,\n", "some words ", "* ", "\n"}) {
    EXPECT_EQ(kOfText("Input: \"\"\nOutput: 2\n" + repeated(text, 2'000)), "\"\" -> 2") << text;
  }
}

TEST(Reader, StopsAtTheLimitOnCases) {
  EXPECT_EQ(kOneInput(repeated("1\n", kMaxCases + 1)),
            "in:1:1: this is past the limit of 1100000 cases in one file; split the file");
}

}  // namespace
}  // namespace wsjudge::reader_testing
