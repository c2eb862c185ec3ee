#include "judge/judging/stopping_rule.h"

#include <gtest/gtest.h>

namespace wsjudge {
namespace {

// How many such outcomes the rule lets run, up to 1000.
int calls_until_stop(StoppingRule& rule, const Outcome& outcome) {
  int calls = 0;
  for (; calls < 1000 && rule.reason().empty(); ++calls) rule.count(outcome);
  return calls;
}

TEST(StoppingRule, StopsAfterThreeTimeOutsOrTenCrashes) {
  StoppingRule hanging({}, std::nullopt);
  EXPECT_EQ(calls_until_stop(hanging, {.verdict = Verdict::kTLE, .seconds = 2}), 3);
  EXPECT_EQ(hanging.reason(), "3 time-outs");
  StoppingRule crashing({}, std::nullopt);
  EXPECT_EQ(calls_until_stop(crashing, {.verdict = Verdict::kRE}), 10);
  EXPECT_EQ(crashing.reason(), "10 crashes");
}

TEST(StoppingRule, StopsAtOnceAfterAFailureAtStartUp) {
  StoppingRule rule({}, std::nullopt);
  EXPECT_EQ(calls_until_stop(rule, {.verdict = Verdict::kRE, .at_start_up = true}), 1);
}

TEST(StoppingRule, GivesAFailedSolutionFiveTimeLimitsMore) {
  StoppingRule rule({}, std::nullopt);
  rule.count({.verdict = Verdict::kAC, .seconds = 1.5});
  rule.count({.verdict = Verdict::kWA});
  EXPECT_EQ(calls_until_stop(rule, {.verdict = Verdict::kAC, .seconds = 1}), 10);
  EXPECT_EQ(rule.reason(), "a failure and 10 s more");
  EXPECT_FALSE(rule.is_out_of_time());
}

TEST(StoppingRule, LimitsPassingCasesAsAWholeOnlyIfToldTo) {
  const Outcome slow = {.verdict = Verdict::kAC, .seconds = 1};
  StoppingRule own({}, std::nullopt);
  EXPECT_EQ(calls_until_stop(own, slow), 1000);
  StoppingRule suite({}, 15);
  EXPECT_EQ(calls_until_stop(suite, slow), 16);
  EXPECT_TRUE(suite.is_out_of_time());
  EXPECT_EQ(suite.reason(), "the suite's limit of 15 s");
}

TEST(StoppingRule, CountsBothBuildsOfACaseThatRanTwice) {
  StoppingRule rule({}, 15);
  const Outcome twice = {.verdict = Verdict::kAC, .seconds = 0.5, .discarded_seconds = 2};
  EXPECT_EQ(calls_until_stop(rule, twice), 7);
}

TEST(StoppingRule, DoesNotChargeAShortCallForWaitingForACore) {
  StoppingRule rule({}, 1);
  const Outcome waited = {.verdict = Verdict::kAC, .seconds = 0.1, .usage = {.cpu_seconds = 1e-5}};
  EXPECT_EQ(calls_until_stop(rule, waited), 1000);
}

TEST(SuiteSeconds, ScaleWithTheTimeLimitAndTheBuild) {
  EXPECT_EQ(suite_seconds({}, true), 15);
  EXPECT_EQ(suite_seconds({.seconds = 4}, true), 30);
  EXPECT_EQ(suite_seconds({}, false), 3);
}

}  // namespace
}  // namespace wsjudge
