#include "solution/solver/counting.hpp"

#include "solution/solver/testing.h"

namespace word_search::support {
namespace {

TEST(Counting, KeepsEveryPath) {
  Random random(1);
  int refuted = 0;
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = tight_puzzle(random);
    if (tally_of(puzzle.board).covers(tally_of({puzzle.word}))) continue;
    ASSERT_FALSE(has_path(puzzle)) << to_line(puzzle);
    ++refuted;
  }
  EXPECT_GT(refuted, 300);
}

TEST(Counting, SeesTheWrongColour) {
  EXPECT_FALSE(tally_of({"aba", "aaa", "aaa"}).covers(tally_of({"baaaaaaaa"})));
  EXPECT_TRUE(tally_of({"baa", "aaa", "aaa"}).covers(tally_of({"baaaaaaaa"})));
}

TEST(Counting, CallsThreeEvenLettersMixedButNotTwo) {
  EXPECT_TRUE(tally_of({"abc", "cab"}).is_mixed());
  EXPECT_FALSE(tally_of({"aba", "bab"}).is_mixed());
}

}  // namespace
}  // namespace word_search::support
