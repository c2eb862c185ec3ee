#include "judge/base/terminal.h"

#include <gtest/gtest.h>

namespace wsjudge {
namespace {

TEST(Wrapped, BreaksAtBlanksAndCountsCharacters) {
  EXPECT_EQ(wrapped("one two three\n\nfour", 7), "one two\nthree\n\nfour\n");
  EXPECT_EQ(wrapped("A → B → C", 9), "A → B → C\n");
}

TEST(Wrapped, LeavesCodePrintsAndValuesWhole) {
  EXPECT_EQ(wrapped("  int a = 1;\n| it printed this", 5), "  int a = 1;\n| it printed this\n");
  EXPECT_EQ(wrapped("s is \"a b c\"", 8), "s is\n\"a b c\"\n");
  EXPECT_EQ(wrapped("got   [1,2,3,4,5]", 8), "got   [1,2,3,4,5]\n");
}

}  // namespace
}  // namespace wsjudge
