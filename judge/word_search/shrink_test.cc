#include "judge/word_search/shrink.h"

#include <gtest/gtest.h>

#include "judge/judging/shrink.h"
#include "judge/word_search/generate.h"
#include "judge/word_search/problem.h"
#include "judge/word_search/reference.h"

namespace wsjudge {
namespace {

CaseMaker kits_maker() {
  const auto problem = make_word_search_problem();
  return {problem->generator(1), problem->reference(1)};
}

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
    const Case last = case_of(calls.back().inputs);
    return last.word.size() > 2 && search(last, 0).answer.value();
  };
  const Calls shrunk =
      shrink({make_case({{"q"}, "q"}, true), make_case({{"ABCE", "SFCS", "ADEE"}, "ABCCED"}, true)},
             kits_maker(), fails);
  ASSERT_EQ(shrunk.size(), 1U);
  EXPECT_EQ(case_of(shrunk[0].inputs).word, "AAA");
  for (const Case& step : smaller_cases(case_of(shrunk[0].inputs)))
    EXPECT_FALSE(fails({make_case(step, true)}));
}

TEST(Shrink, KeepsOnlyTheEarlierCallsThatMatter) {
  Calls calls(1000, make_case({{"A"}, "A"}, true));
  calls[17] = calls[600] = make_case({{"A"}, "AB"}, false);
  const auto fails = [](const Calls& tried) {
    return std::count_if(tried.begin(), tried.end() - 1,
                         [](const TestCase& c) { return *c.inputs[1] == "AB"; }) == 2;
  };
  EXPECT_EQ(shrink(calls, kits_maker(), fails).size(), 3U);
}

}  // namespace
}  // namespace wsjudge
