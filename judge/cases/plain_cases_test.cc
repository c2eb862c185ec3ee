// In a text without labels, every line is values, a comment or a title.
#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(PlainCases, MayHaveTitlesAndComments) {
  for (const char* title : {"146. LRU Cache", "15. 3Sum", "51. N-Queens", "542. 01 Matrix",
                            "679. 24 Game", "[notes] Grids", "My cases", "Example 1:",
                            "---\nlevel: 2\n---", "# 7 8", "// [4] 5", "/* 7\n 8 */"}) {
    EXPECT_EQ(kOfList(std::string(title) + "\n[1] 2\n[3] 4"), "[1] -> 2; [3] -> 4") << title;
  }
  EXPECT_EQ(kOfNumber("15. 3Sum\n1 2"), "1 -> 2");
}

TEST(PlainCases, RefuseAnyOtherLine) {
  kOfList.expect_starts({{"[1] 2\nAlso try [3], which gives 4", "in:2:1: `Also try [3], which"},
                         {"[1] 2\nassert f([3]) == 4", "in:2:1: `assert f([3]) == 4` is neither"}});
  kOfText.expect_starts({{"\"a\"\nabc\n\"b\"", "in:2:1: `abc` is not a value; a string needs"}});
}

TEST(PlainCases, LetABadListFailAlone) {
  EXPECT_THAT(kOfList("[1]\n[x]\n[3]", "4\n5\n6"),
              testing::MatchesRegex(R"(\[1\] -> 4; in:2:2: `x\]` is not a value.*; \[3\] -> 6)"));
}

TEST(PlainCases, RefuseALineThatCountsThem) {
  const auto names_the_edit = testing::HasSubstr("if the first line counts the cases, delete it");
  EXPECT_THAT(kTwoInputs("2\n[1]\n2\n[3]\n4"), names_the_edit);
  EXPECT_THAT(kOfNumber("2\n5\n7", "1\n2"), names_the_edit);
}

TEST(PlainCases, AreRefusedInsideComments) {
  for (const char* text : {"// [1]\n// 2\n// 3", "# [1] 2 3", "/* [1] 2 3 */", "# [1]\n# 2"}) {
    EXPECT_THAT(kTwoInputs(text), testing::HasSubstr("remove the comment marks, or add the labels"))
        << text;
  }
}

}  // namespace
}  // namespace wsjudge::reader_testing
