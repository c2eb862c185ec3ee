#include "judge/word_search/draw.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wsjudge {
namespace {

using testing::HasSubstr;

TEST(Draw, ShowsABoardWithoutAPathCompactly) { EXPECT_EQ(draw({{"AB", "CD"}, "A"}), "A B\nC D"); }

TEST(Draw, ShowsAPathAsALineOfArrows) {
  EXPECT_EQ(draw({{"BAA"}, "AAB"}, {{0, 2}, {0, 1}, {0, 0}}), "B ← A ← A");
  EXPECT_EQ(draw({{"AB", "CD"}, "CABD"}, {{1, 0}, {0, 0}, {0, 1}, {1, 1}}),
            "A → B\n"
            "↑   ↓\n"
            "C   D");
  EXPECT_EQ(draw({{"AB"}, "B"}, {{0, 1}}), "A  [B]");
}

TEST(Draw, LeavesTheEmptyLinesOutOfATallBoard) {
  EXPECT_EQ(draw({{"A", "B", "C", "D"}, "BC"}, {{1, 0}, {2, 0}}), "A\nB\n↓\nC\nD");
}

TEST(Draw, ShowsDiagonalSteps) {
  EXPECT_EQ(draw({{"AB", "CD"}, "BC"}, {{0, 1}, {1, 0}}), "A   B\n  ↙\nC   D");
  EXPECT_EQ(draw({{"AB", "CD"}, "ADBC"}, {{0, 0}, {1, 1}, {0, 1}, {1, 0}}), "A   B\n  ╳ ↑\nC   D");
}

TEST(Draw, ShowsAStepOverAnEdgeLeavingAndEntering) {
  EXPECT_EQ(draw({{"ABC"}, "AC"}, {{0, 0}, {0, 2}}), "← A   B   C ←");
  EXPECT_EQ(draw({{"A", "B", "C"}, "CA"}, {{2, 0}, {0, 0}}), "↓\nA\n\nB\n\nC\n↓");
  EXPECT_EQ(draw({{"ABC", "DEF"}, "CD"}, {{0, 2}, {1, 0}}),
            "  A   B   C →\n"
            "\n"
            "→ D   E   F");
}

TEST(Draw, PutsACellThatIsUsedTwiceInBrackets) {
  EXPECT_EQ(draw({{"AB"}, "ABA"}, {{0, 0}, {0, 1}, {0, 0}}), "[A]↔ B");
  EXPECT_EQ(draw({{"AB"}, "AA"}, {{0, 0}, {0, 0}}), "[A]  B");
}

TEST(Draw, KeepsOddCellsVisible) {
  EXPECT_EQ(draw({{"1 \a"}, "1 "}, {{0, 0}, {0, 1}}), "1    → ' '    \\x07");
}

TEST(Draw, CentresAnExcerptOnThePath) {
  const std::string text =
      draw({std::vector<std::string>(90, std::string(90, 'x')), "x"}, {{50, 89}});
  EXPECT_THAT(text, HasSubstr("90x90 board: rows 41-60, columns 73-90"));
  EXPECT_THAT(text, HasSubstr("[x]\n"));
}

}  // namespace
}  // namespace wsjudge
