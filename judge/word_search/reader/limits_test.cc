// Large texts are read, or refused at a stated limit.
#include "judge/word_search/reader/reading.h"

namespace wsjudge {
namespace {

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

TEST(Reader, LoadsAMillionCells) {
  const Case big = {std::vector<std::string>(1000, std::string(1000, 'x')),
                    std::string(1'000'000, 'x')};
  EXPECT_TRUE(read_cases("in", console_form(big)).at(0).to_case() == big);
}

// Each makes the reader look ahead, which must neither lose the case nor go far.
TEST(Reader, GetsThroughLongRepeats) {
  constexpr std::size_t kTimes = 60'000;
  for (const char* text :
       {"Input:", "Input:\n", "/* some notes\n", "/**/", "> some notes\n", "<b></b>", ",,\n"}) {
    EXPECT_EQ(reading_of("A b\n\"Ab\"\n" + repeated(text, kTimes)), "Ab Ab") << text;
  }
  EXPECT_EQ(reading_of("A b\n" + repeated("/**/", kTimes) + "\nc D\nAb"), "Ab/cD Ab");
  EXPECT_THAT(reading_of(repeated("[]", kTimes)), testing::HasSubstr("the word is missing"));
}

TEST(Reader, StopsAtTheLimitOnCases) {
  EXPECT_EQ(reading_of("[[A]]\n" + repeated("\"A\"\n", kMaxCases + 1)),
            "in:1100002:1: this is past the limit of 1100000 cases in one file; split the file");
}

TEST(Reader, HoldsARepeatedBoardOnce) {
  const std::vector<WrittenCase> cases = read_cases("in", repeated("[[A]] \"A\"\n", 2));
  EXPECT_EQ(cases.at(0).board, cases.at(1).board);
}

}  // namespace
}  // namespace wsjudge
