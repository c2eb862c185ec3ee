#include <gtest/gtest.h>

#include <set>

#include "judge/word_search/problem.h"
#include "judge/word_search/reference.h"
#include "judge/word_search/speed/check.h"
#include "judge/word_search/speed/measure.h"

namespace wsjudge {
namespace {

TEST(SpeedFamilies, HoldDifferentCasesWithBothAnswersRight) {
  std::set<std::string> inputs;
  for (const SpeedFamily& family : speed_families()) {
    SCOPED_TRACE(family.name);
    std::set<bool> answers;
    for (const MadePtr& one : family.cases) {
      EXPECT_TRUE(inputs.insert(one->input()).second);
      EXPECT_EQ(one->within_limits(), family.within_limits);
      const bool answer = search(case_of(*one), 60).answer.value();
      EXPECT_TRUE(one->accepts(answer_form(answer))) << one->picture();
      answers.insert(answer);
    }
    EXPECT_EQ(answers.size(), 2U);
    EXPECT_EQ(family.within_limits, family.level + 1 < kSpeedLevels.size());
    EXPECT_FALSE(reference_answer(family.example));
  }
}

TEST(SpeedFamilies, EndWithAnInputOfManySteps) {
  constexpr int kManySteps = 50'000;
  for (const SpeedFamily& family : speed_families()) {
    for (const MadePtr& one : std::span(family.cases).last(kViews))
      EXPECT_EQ(most_steps(case_of(*one), kManySteps), kManySteps) << one->picture();
  }
}

TEST(MostSteps, CountsEveryPathFromTheWorseEnd) {
  EXPECT_EQ(most_steps({{"AAB"}, "BA"}, 100), 3);  // A, A and AB.
  EXPECT_EQ(most_steps({{"AAB"}, "BA"}, 2), 2);
}

TEST(SpeedLevels, NeedEveryEarlierIdea) {
  const auto level_with = [](const std::vector<bool>& beaten) {
    std::vector<Timing> timings;
    timings.reserve(beaten.size());
    for (const bool one : beaten) timings.push_back({.beaten = one});
    return std::string(kSpeedLevels.at(level_of(timings)).name);
  };
  EXPECT_EQ(level_with({true, false, false, false}), "backtracking");
  EXPECT_EQ(level_with({false, true, true, true}), "backtracking");
  EXPECT_EQ(level_with({true, true, false, true}), "pruned");
  EXPECT_EQ(level_with({true, true, true, false}), "bitboard");
  EXPECT_EQ(level_with({true, true, true, true}), "solver");
}

TEST(SpeedLevels, GoByTheRatioToBacktracking) {
  const auto beats = [](const Measurement& measured, double plain_seconds) {
    return timing_of(speed_families()[0], measured, {.cpu_seconds = plain_seconds}).beaten;
  };
  EXPECT_TRUE(beats({.cpu_seconds = 1}, 100));
  EXPECT_FALSE(beats({.cpu_seconds = 1}, 10));
  EXPECT_TRUE(beats({.cpu_seconds = 1, .fixed_seconds = 0.9}, 10));
  EXPECT_FALSE(beats({.cpu_seconds = 1, .wall_seconds = 100}, 100));
  EXPECT_FALSE(beats({.stopped = true}, 100));
}

}  // namespace
}  // namespace wsjudge
