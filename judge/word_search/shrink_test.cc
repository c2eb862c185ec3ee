#include "judge/word_search/shrink.h"

#include <gtest/gtest.h>

#include "judge/judging/shrink.h"
#include "judge/word_search/generate.h"
#include "judge/word_search/problem.h"
#include "judge/word_search/reference.h"

namespace wsjudge {
namespace {

TEST(Shrink, StepsStayWithinTheLimitsAndRunOut) {
  StressCases cases(5);
  Random random(6);
  for (int i = 0; i < 20000; ++i) {
    Case c = cases.next();
    if (i % 200 != 0) continue;
    for (std::vector<Case> steps; !(steps = smaller_cases(c)).empty(); c = random.pick(steps)) {
      for (const Case& step : steps) ASSERT_EQ(broken_limit(step), "");
    }
    EXPECT_EQ(console_form(c), console_form({{"A"}, "A"}));
  }
}

TEST(Shrink, EndsWhereNoStepKeepsTheFailure) {
  const auto fails = [](const Calls& calls) {
    const Case last = case_of(*calls.back());
    return last.word.size() > 2 && reference_answer(last);
  };
  const Calls shrunk =
      shrink({make_case({{"q"}, "q"}), make_case({{"ABCE", "SFCS", "ADEE"}, "ABCCED"})}, fails);
  ASSERT_EQ(shrunk.size(), 1U);
  EXPECT_EQ(case_of(*shrunk[0]).word, "AAA");
  for (const MadePtr& step : shrunk[0]->smaller()) EXPECT_FALSE(fails({step}));
}

TEST(Shrink, KeepsOnlyTheEarlierCallsThatMatter) {
  Calls calls(1000, make_case({{"A"}, "A"}));
  calls[17] = calls[600] = make_case({{"A"}, "AB"});
  const auto fails = [](const Calls& tried) {
    return std::count_if(tried.begin(), tried.end() - 1,
                         [](const MadePtr& c) { return c->size().second == 2; }) == 2;
  };
  EXPECT_EQ(shrink(calls, fails).size(), 3U);
}

}  // namespace
}  // namespace wsjudge
