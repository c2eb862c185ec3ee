#include "judge/word_search/generate.h"

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <utility>

#include "solution/support/baselines.h"

namespace wsjudge {
namespace {

bool answer(const Case& c) {
  auto grid = to_grid(c);
  return word_search::support::textbook(grid, c.word);
}

TEST(Random, MatchesSplitMix64) {
  // The top 16 bits of the algorithm's first outputs from state 0.
  Random random(0);
  EXPECT_EQ(random.below(1 << 16), 0xe220);
  EXPECT_EQ(random.below(1 << 16), 0x6e78);
  EXPECT_EQ(random.below(1 << 16), 0x06c4);
}

TEST(StressCases, RepeatFromTheirSeedAndNoOther) {
  StressCases first(7), again(7), other(8);
  int same_as_other = 0;
  for (int i = 0; i < 20'000; ++i) {
    const Case c = first.next();
    ASSERT_EQ(c, again.next());
    same_as_other += c == other.next();
  }
  EXPECT_LT(same_as_other, 100);
}

TEST(StressCases, StartSmall) {
  StressCases stream(1);
  for (int i = 0; i < 2000; ++i) ASSERT_LE(stream.next().cells(), 6U);
}

TEST(StressCases, ReachAllOfLeetCodesLimitsAndStayWithin) {
  StressCases stream(2);
  std::set<std::pair<int, int>> shapes;
  std::set<std::size_t> lengths;
  std::set<char> letters;
  for (int i = 0; i < 200'000; ++i) {
    const Case c = stream.next();
    ASSERT_EQ(broken_limit(c), "") << console_form(c);
    shapes.emplace(c.rows(), c.columns());
    lengths.insert(c.word.size());
    letters.insert(c.word[0]);
  }
  EXPECT_EQ(std::ssize(shapes), kMaxSide * kMaxSide);
  EXPECT_EQ(std::ssize(lengths), kMaxWord);
  EXPECT_EQ(letters.size(), kLetters.size());
}

TEST(StressCases, HaveBothAnswersOften) {
  StressCases stream(3);
  int found = 0;
  for (int i = 0; i < 50'000; ++i) found += answer(stream.next());
  EXPECT_GT(found, 12'500);
  EXPECT_LT(found, 37'500);
}

TEST(RandomPath, IsARealPath) {
  Random random(4);
  StressCases stream(4);
  for (int i = 0; i < 20'000; ++i) {
    Case c = stream.next();
    const Path path = random_path(random, c, kMaxWord);
    c.word = letters_on(c, path);
    ASSERT_TRUE(is_real_path(c, path)) << console_form(c);
  }
}

TEST(Viewed, GivesDifferentCasesWithOneAnswer) {
  for (const char* word : {"abef", "abf"}) {
    const Case c{{"abc", "def"}, word};
    std::set<std::string> seen;
    for (int view = 0; view < kViews; ++view) {
      seen.insert(console_form(viewed(c, view)));
      EXPECT_EQ(answer(viewed(c, view)), answer(c));
    }
    EXPECT_EQ(std::ssize(seen), kViews);
  }
}

TEST(SlowTestLookalike, IsTrue) {
  Random random(5);
  for (int i = 0; i < 50; ++i) EXPECT_TRUE(answer(slow_test_lookalike(random)));
}

}  // namespace
}  // namespace wsjudge
