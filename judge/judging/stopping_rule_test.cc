#include "judge/judging/stopping_rule.h"

#include <gtest/gtest.h>

namespace wsjudge {
namespace {

// How many such outcomes the rule lets run, up to 1000.
int calls_until_stop(StoppingRule& rule, const Outcome& outcome, double waited = 0) {
  int calls = 0;
  for (; calls < 1000 && rule.reason().empty(); ++calls) rule.count(outcome, waited);
  return calls;
}

TEST(StoppingRule, StopsAtTheFirstFailureIfToldTo) {
  StoppingRule rule(true, std::nullopt);
  EXPECT_EQ(calls_until_stop(rule, {.verdict = Verdict::kAC}), 1000);
  EXPECT_EQ(calls_until_stop(rule, {.verdict = Verdict::kWA}), 1);
  EXPECT_EQ(rule.reason(), "the first failure");
}

TEST(StoppingRule, StopsOnceTheFailedCasesHaveUsedTenSeconds) {
  StoppingRule rule(false, std::nullopt);
  EXPECT_EQ(calls_until_stop(rule, {.verdict = Verdict::kWA}), 1000);
  EXPECT_EQ(calls_until_stop(rule, {.verdict = Verdict::kAC, .seconds = 1}, 1), 1000);
  EXPECT_EQ(calls_until_stop(rule, {.verdict = Verdict::kRE}, 0.25), 40);
  EXPECT_EQ(rule.reason(), "10 s of failures");
}

TEST(StoppingRule, StopsAtOnceAfterAFailureAtStartUp) {
  StoppingRule rule(false, std::nullopt);
  EXPECT_EQ(calls_until_stop(rule, {.verdict = Verdict::kRE, .at_start_up = true}), 1);
}

TEST(StoppingRule, LimitsPassingCasesAsAWholeIfToldTo) {
  StoppingRule suite(true, 15);
  EXPECT_EQ(calls_until_stop(suite, {.verdict = Verdict::kAC, .usage = {.cpu_seconds = 1}}), 16);
  EXPECT_TRUE(suite.is_out_of_time());
}

TEST(StoppingRule, CountsBothBuildsOfACaseThatRanTwice) {
  StoppingRule rule(true, 15);
  rule.count({.verdict = Verdict::kAC, .usage = {.cpu_seconds = 0.5}, .discarded_seconds = 2}, 0);
  EXPECT_EQ(rule.seconds(), 2.5);
}

TEST(StoppingRule, ChargesACallForSleepButNotForWaitingForACore) {
  Outcome call = {.verdict = Verdict::kAC, .seconds = 0.125, .usage = {.cpu_seconds = 0.0625}};
  EXPECT_EQ(charged_seconds(call), 0.0625);
  call.usage.waits = 1;
  EXPECT_EQ(charged_seconds(call), 0.125);
}

TEST(StoppingRule, TheSuitesLimitFollowsTheTimeLimitAndTheBuild) {
  EXPECT_EQ(suite_seconds({}, true), 15);
  EXPECT_EQ(suite_seconds({.seconds = 4}, true), 30);
  EXPECT_EQ(suite_seconds({}, false), 3);
}

}  // namespace
}  // namespace wsjudge
