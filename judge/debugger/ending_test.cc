#include "judge/debugger/ending.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>

namespace wsjudge {
namespace {

TEST(TraceEndings, PutTheAnswerBesideTheExpectedOne) {
  const TraceEnding wrong =
      trace_ending({.verdict = Verdict::kWA}, make_value(1), make_value(2), std::nullopt);
  EXPECT_EQ(wrong.verdict, Verdict::kWA);
  EXPECT_EQ(wrong.headline, "expected 2, got 1");

  const Value wide = make_value(std::string(40, 'a'));
  EXPECT_THAT(trace_ending({.verdict = Verdict::kAC}, wide, wide, std::nullopt).details,
              testing::StartsWith("got      \"aaa"));
}

TEST(TraceEndings, GiveNoVerdictWhereNoAnswerIsExpected) {
  const TraceEnding ending =
      trace_ending({.verdict = Verdict::kAC}, make_value(1), nullptr, std::nullopt);
  EXPECT_EQ(ending.verdict, std::nullopt);
  EXPECT_EQ(ending.headline, "got 1");
}

TEST(TraceEndings, AreThoseOfAnOrdinaryRunIfTheTracedOneHalted) {
  const Halt crash = {.signal = SIGSEGV};
  const TraceEnding failed =
      trace_ending({.verdict = Verdict::kRE, .cause = "why\nwhere"}, nullptr, nullptr, crash);
  EXPECT_EQ(failed.verdict, Verdict::kRE);
  EXPECT_EQ(failed.headline, "why");
  EXPECT_EQ(failed.details, "where");

  const TraceEnding passed =
      trace_ending({.verdict = Verdict::kAC}, make_value(1), make_value(1), crash);
  EXPECT_EQ(passed.verdict, Verdict::kAC);
  EXPECT_THAT(passed.details, testing::HasSubstr("an ordinary run"));
}

}  // namespace
}  // namespace wsjudge
