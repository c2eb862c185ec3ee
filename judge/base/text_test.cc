#include "judge/base/text.h"

#include <gtest/gtest.h>

namespace wsjudge {
namespace {

TEST(ShellWord, IsQuotedOnlyWhereItMustBe) {
  EXPECT_EQ(shell_word("a/b.in:3"), "a/b.in:3");
  EXPECT_EQ(shell_word("-a"), "./-a");
  EXPECT_EQ(shell_word(R"(it's a\n)"), R"('it'\''s a\n')");
}

TEST(ShellWord, SpellsOutWhatATerminalMustNotGet) {
  EXPECT_EQ(shell_word("\x1b'\\\n"), R"($'\x1b\'\\\x0a')");
}

}  // namespace
}  // namespace wsjudge
