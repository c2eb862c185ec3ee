// Holds the default suite and the stress stream against each kind of bug, with every constant that
// makes it a bug and in every style of search.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "judge/word_search/generate.h"
#include "judge/word_search/suite/families.h"
#include "judge/word_search/suite/mutant.h"
#include "judge/word_search/suite/suite.h"

namespace wsjudge {
namespace {

using Labelled = std::vector<std::pair<Case, bool>>;

// All that show within one call.
std::vector<PlantedBug> all_bugs() {
  std::vector<PlantedBug> bugs;
  const auto add = [&](Bug bug, const std::set<int>& constants) {
    for (const int k : constants) bugs.push_back({bug, k});
  };
  const auto range = [](int low, int high) {
    std::set<int> all;
    for (int k = low; k <= high; ++k) all.insert(k);
    return all;
  };
  const std::set<int> every_direction = {kEast, kSouth, kWest, kNorth};
  std::set<int> sums;
  for (const char a : kLetters) {
    for (const char b : kLetters) sums.insert(a + b);
  }
  add(Bug::kMarkAdds, range(-57, 57));
  add(Bug::kMarkXors, range(1, 63));
  add(Bug::kMarkReflects, sums);
  add(Bug::kMarkIsLetter, {kLetters.begin(), kLetters.end()});
  add(Bug::kLettersModulo, range(1, 57));
  add(Bug::kKeyStride, range(0, 5));
  add(Bug::kKeyModulo, range(1, 35));
  add(Bug::kShortMask, range(0, 35));
  add(Bug::kShortMemory, range(1, 13));
  add(Bug::kKeepsMarks, range(0, 12));
  add(Bug::kKeepsMarksInStart, range(0, 12));
  for (const Bug memo : {Bug::kMemo, Bug::kMemoInStart, Bug::kMemoByDirection}) {
    add(memo, {1, 2, 3, 4, 5, 8, 10, 16, 20, 36, 50});
  }
  add(Bug::kMemoOnShortMask, {8, 16, 25, 30, 31, 32});
  add(Bug::kGreedy, range(1, 13));
  add(Bug::kFewStarts, range(1, 32));
  add(Bug::kSkipsStart, range(0, 35));
  add(Bug::kPrefixOnly, range(1, 14));
  add(Bug::kMissingDirection, every_direction);
  add(Bug::kTorus, every_direction);
  add(Bug::kFlatArray, {kEast, kWest});
  std::set<int> extra_steps = range(0, kStepsAcross * kStepsAcross - 1);
  for (const int harmless :
       {step_code(0, 0), step_code(0, 1), step_code(1, 0), step_code(0, -1), step_code(-1, 0)}) {
    extra_steps.erase(harmless);
  }
  add(Bug::kExtraStep, extra_steps);
  add(Bug::kNeverStartsOn, every_direction);
  add(Bug::kNeverEnters, every_direction);
  add(Bug::kConstant, {0, 1});
  for (const Bug without_constant :
       {Bug::kLowersCellsOnly, Bug::kAnyFirstLetter, Bug::kStopsOneShort, Bug::kEndsAfterBounds,
        Bug::kEndsAfterVisited, Bug::kLeavesStartUnmarked, Bug::kKeepsStartMarked,
        Bug::kUnmarksInLoop, Bug::kMarksBeforeComparing, Bug::kAlwaysGreedy,
        Bug::kFirstDirectionOnly, Bug::kFirstCellOnly, Bug::kOneStartInALine,
        Bug::kNeedsSpareLetters, Bug::kNeedsExactCounts, Bug::kDropsLoneStart}) {
    bugs.push_back({without_constant});
  }
  // These come last, as the slow cases that expose them move to the front.
  add(Bug::kGivesUp, {1000, 100'000});
  add(Bug::kGivesUpInStart, {1000, 15'000});
  add(Bug::kAssumesFound, {1000, 500'000});
  return bugs;
}

// A case that exposes one mutant often exposes the next, so it moves to the front.
bool exposed(Mutant& mutant, Labelled& cases) {
  const auto wrong = std::ranges::find_if(
      cases, [&](const auto& entry) { return mutant.exist(entry.first) != entry.second; });
  if (wrong == cases.end()) return false;
  std::rotate(cases.begin(), wrong, wrong + 1);
  return true;
}

bool needs_long_searches(Bug bug) {
  return bug == Bug::kGivesUp || bug == Bug::kGivesUpInStart || bug == Bug::kAssumesFound;
}

// Tries each bug in every `stride`-th style. Bugs that take long searches to expose get fewer.
void expect_all_exposed(Labelled cases, int stride) {
  // The long words come last: they take the longest, and most bugs do not need them.
  std::stable_partition(cases.begin(), cases.end(),
                        [](auto& entry) { return entry.first.word.size() < kMaxWord; });
  const std::vector<Style> styles = all_styles();
  Random random(1);
  for (const PlantedBug& planted : all_bugs()) {
    const int step = needs_long_searches(planted.bug) ? std::max(stride, 13) : stride;
    for (int i = random.below(step); i < std::ssize(styles); i += step) {
      Mutant mutant({planted}, styles[i]);
      if (exposed(mutant, cases)) continue;
      ADD_FAILURE() << mutant.describe();
      break;
    }
  }
}

Labelled suite_cases() {
  Labelled cases;
  for (const CaseFile& file : default_suite()) {
    for (std::size_t i = 0; i < file.cases.size(); ++i) {
      cases.emplace_back(file.cases[i], file.answers[i]);
    }
  }
  return cases;
}

// Every case in every style would take minutes, so the styles take turns.
TEST(Mutants, WithoutABugPassTheSuite) {
  constexpr int kStylesPerCase = 3;
  std::vector<Style> styles = all_styles();
  Random(1).shuffle(styles);
  std::size_t turn = 0;
  for (const auto& [c, answer] : suite_cases()) {
    for (int i = 0; i < kStylesPerCase; ++i, ++turn) {
      Mutant correct({}, styles[turn % styles.size()]);
      ASSERT_EQ(correct.exist(c), answer) << correct.describe() << '\n' << console_form(c);
    }
  }
  EXPECT_GE(turn, 10 * styles.size()) << "Each style must get several turns.";
}

TEST(Mutants, AllFailTheSuite) { expect_all_exposed(suite_cases(), 1); }

TEST(Mutants, SampledAllFailTheStressStream) {
  StressCases stream(1);
  Labelled cases(300'000);
  for (auto& [c, answer] : cases) {
    c = stream.next();
    answer = backtracking_finds(c);
  }
  expect_all_exposed(std::move(cases), 97);
}

}  // namespace
}  // namespace wsjudge
