// The attempts here report a time for the work that they would do, so nothing is really timed.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <string>

#include "judge/word_search/generate.h"
#include "judge/word_search/hints/hints.h"
#include "judge/word_search/hints/walks.h"

namespace wsjudge {
namespace {

using Cost = std::function<double(const Case&)>;  // In seconds.

constexpr double kFastStep = 1e-8;
constexpr double kSlowStep = 1e-5;

Ask costing(const Cost& cost) {
  return [=](const std::vector<Case>& cases) {
    std::vector<Reply> replies;
    replies.reserve(cases.size());
    for (const Case& c : cases) replies.push_back({.cpu_seconds = cost(c)});
    return replies;
  };
}

enum class Starts { kMatching, kAll };

// How many self-avoiding walks have up to `length` cells.
double unpruned_walks(const Case& c, std::size_t length, Starts starts) {
  Case blank = {{c.board.size(), std::string(c.columns(), '.')}, std::string(length, '.')};
  if (starts == Starts::kMatching) blank.board[0][0] = blank.word[0] = c.word[0];
  double walks = 0;
  for_each_walk(blank, 0, [&](const Path&) {
    ++walks;
    return true;
  });
  return walks;
}

bool lacks_pruning(const Cost& cost) { return find_missing_pruning(costing(cost)).has_value(); }

TEST(NoPruning, IsToldAtAnySpeedAndWithAnyStarts) {
  constexpr double kSetUpSeconds = 1e-4;
  for (const double step : {kFastStep, kSlowStep}) {
    for (const Starts starts : {Starts::kMatching, Starts::kAll}) {
      EXPECT_TRUE(lacks_pruning([&](const Case& c) {
        return kSetUpSeconds + step * unpruned_walks(c, c.word.size(), starts);
      })) << step;
    }
  }
}

// A fast attempt is followed to the largest size, and each step must leave room for noise.
TEST(NoPruning, MultipliesTheWalksByFourAtEachSize) {
  constexpr double kFastestStep = 1e-10;
  std::set<double> sizes;
  lacks_pruning([&](const Case& c) {
    const double walks = unpruned_walks(c, c.word.size(), Starts::kMatching);
    if (c.rows() > 1) sizes.insert(walks);
    return kFastestStep * walks;
  });
  EXPECT_GE(sizes.size(), 5);
  const auto grows_too_little = [](double smaller, double larger) { return larger < 4 * smaller; };
  EXPECT_EQ(std::ranges::adjacent_find(sizes, grows_too_little), sizes.end())
      << testing::PrintToString(sizes);
}

TEST(NoPruning, IsToldOfASearchThatGoesPastTheWordsLength) {
  const Cost cost = [](const Case& c) {
    return kSlowStep * unpruned_walks(c, c.cells(), Starts::kMatching);
  };
  EXPECT_EQ(find_missing_pruning(costing(cost)).value_or(Hint()).kind, "no-pruning");
}

TEST(NoPruning, IsNotOtherWorkThatGrows) {
  constexpr double kHeavy = 1e-3;
  const auto cells = [](const Case& c) { return static_cast<double>(c.cells()); };
  const auto letters = [](const Case& c) { return static_cast<double>(c.word.size()); };
  EXPECT_FALSE(lacks_pruning([](const Case&) { return 0; }));
  EXPECT_FALSE(lacks_pruning([&](const Case&) { return kHeavy; }));
  EXPECT_FALSE(lacks_pruning([&](const Case& c) { return kHeavy * cells(c) * cells(c); }));
  EXPECT_FALSE(lacks_pruning([&](const Case& c) { return kHeavy * cells(c) * letters(c); }));
  EXPECT_FALSE(lacks_pruning([&](const Case& c) { return kFastStep * std::exp2(cells(c)); }));
}

TEST(NoPruning, IsNotNoise) {
  constexpr int kRuns = 200;
  constexpr double kInterruptionSeconds = 0.01;
  Random random(1);
  const Cost interrupted = [&](const Case& c) {
    const double noise = random.one_in(5) ? kInterruptionSeconds : 0;
    return kFastStep * static_cast<double>(c.cells()) + noise;
  };
  for (int i = 0; i < kRuns; ++i) ASSERT_FALSE(lacks_pruning(interrupted));
}

TEST(NoPruning, AsksASearchThatPrunesOnceAndWithinTheLimits) {
  int processes = 0;
  const Ask plain = costing([](const Case& c) {
    EXPECT_EQ(broken_limit(c), "");
    return kFastStep * static_cast<double>(c.cells());
  });
  EXPECT_FALSE(find_missing_pruning([&](const std::vector<Case>& cases) {
    ++processes;
    return plain(cases);
  }));
  EXPECT_EQ(processes, 1);
}

TEST(NoPruning, IsNotConcludedFromACrashOrAnEndlessLoop) {
  EXPECT_FALSE(find_missing_pruning([](const std::vector<Case>&) { return std::vector<Reply>(); }));
}

}  // namespace
}  // namespace wsjudge
