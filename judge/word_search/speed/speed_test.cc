#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "judge/word_search/reference.h"
#include "judge/word_search/speed/measure.h"

namespace wsjudge {
namespace {

// Takes one from `steps_left` for each path that spells a start of word[index...] from this cell.
void walk_all_paths(Case& c, int row, int column, std::size_t index, int& steps_left) {
  if (steps_left == 0 || index == c.word.size()) return;
  if (row < 0 || row >= c.rows() || column < 0 || column >= c.columns()) return;
  char& cell = c.board[row][column];
  if (cell != c.word[index]) return;
  --steps_left;
  cell = '#';
  walk_all_paths(c, row - 1, column, index + 1, steps_left);
  walk_all_paths(c, row + 1, column, index + 1, steps_left);
  walk_all_paths(c, row, column - 1, index + 1, steps_left);
  walk_all_paths(c, row, column + 1, index + 1, steps_left);
  cell = c.word[index];
}

int steps_from_the_front(Case& c, int enough) {
  int steps_left = enough;
  for (int row = 0; row < c.rows(); ++row) {
    for (int column = 0; column < c.columns(); ++column)
      walk_all_paths(c, row, column, 0, steps_left);
  }
  return enough - steps_left;
}

// The most steps that backtracking can take, in any order and from either end, up to `enough`.
int most_steps(Case c, int enough) {
  const int forwards = steps_from_the_front(c, enough);
  if (forwards == enough) return enough;
  std::ranges::reverse(c.word);
  return std::max(forwards, steps_from_the_front(c, enough));
}

TEST(SpeedFamilies, HoldDifferentCasesWithBothAnswersRight) {
  std::set<std::string> inputs;
  for (const SpeedFamily& family : speed_families()) {
    SCOPED_TRACE(family.name);
    const bool is_within_limits = family.level + 1 < kSpeedLevels.size();
    std::set<bool> answers;
    for (const TestCase& one : family.cases) {
      const Case c = case_of(one.inputs);
      EXPECT_TRUE(inputs.insert(console_form(c)).second);
      EXPECT_EQ(broken_limit(c).empty(), is_within_limits);
      const bool answer = search(c, 60).answer.value();
      EXPECT_EQ(*one.expected, answer) << console_form(c);
      answers.insert(answer);
    }
    EXPECT_EQ(answers.size(), 2U);
    EXPECT_FALSE(search(family.example, 60).answer.value());
  }
}

TEST(SpeedFamilies, EndWithAnInputOfManySteps) {
  constexpr int kManySteps = 50'000;
  for (const SpeedFamily& family : speed_families()) {
    for (const TestCase& one : std::span(family.cases).last(kViews))
      EXPECT_EQ(most_steps(case_of(one.inputs), kManySteps), kManySteps) << family.name;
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
