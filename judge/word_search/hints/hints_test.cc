// The kind that each attempt must get is model-labelled, from the bug that was planted in it.
#include "judge/word_search/hints/hints.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstddef>

#include "judge/word_search/generate.h"
#include "judge/word_search/hints/probes.h"
#include "judge/word_search/suite/interview.h"
#include "judge/word_search/suite/learner.h"
#include "judge/word_search/suite/mutant.h"

namespace wsjudge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAreArray;

using Kinds = std::vector<std::string>;

Kinds kinds_of(const std::vector<Mistake>& mistakes) {
  Kinds kinds(mistakes.size());
  std::ranges::transform(mistakes, kinds.begin(), &Mistake::kind);
  return kinds;
}

// After a whole run, and after one wrong answer alone.
void expect_kinds(const Pupil& attempt, const Kinds& kinds) {
  const std::vector<Observation> seen = answers_of(attempt);
  const auto wrong = std::find_if(seen.rbegin(), seen.rend(),
                                  [](const Observation& o) { return o.answer != o.expected; });
  ASSERT_NE(wrong, seen.rend());
  EXPECT_THAT(kinds_of(find_mistakes(seen, asking(attempt))), UnorderedElementsAreArray(kinds));
  EXPECT_THAT(kinds_of(find_mistakes({*wrong}, asking(attempt))), UnorderedElementsAreArray(kinds));
}

TEST(Hints, NameLearnersSlips) {
  using enum Slip;
  const std::vector<std::pair<std::set<Slip>, Kinds>> attempts = {
      {{kMarksBeforeComparing}, {"not-freed"}},
      {{kNeverUnmarks}, {"not-freed"}},
      {{kKeepsStartMarked}, {"not-freed"}},
      {{kNeverMarks}, {"reused"}},
      {{kLeavesStartUnmarked}, {"reused"}},
      {{kUnmarksInLoop}, {"reused"}},
      {{kEightSteps}, {"diagonal"}},
      {{kOnlyDiagonals}, {"diagonal", "missing-direction"}},
      {{kTypoInSteps}, {"diagonal", "missing-direction"}},
      {{kDuplicateStep}, {"missing-direction"}},
      {{kGreaterThanZero}, {"edge"}},
      {{kLessThanLastColumn}, {"edge"}},
      {{kStartsFromOne}, {"edge"}},
      {{kFoldsBoth}, {"case"}},
      {{kLowersCellsOnly}, {"case"}},
      {{kReturnsInStartLoop}, {"first-only"}},
      {{kReturnsAtFirstCell}, {"first-only"}},
      {{kBreaksInRow}, {"first-only"}},
      {{kReturnsInStepLoop}, {"first-only"}},
      {{kReturnsAtFirstFit}, {"first-only"}},
      {{kStopsOneShort}, {"word-end"}},
      {{kEndsAfterBounds}, {"word-end"}},
      {{kEndsAfterVisited}, {"word-end"}},
      {{kKeepsMarksBetweenCalls}, {"state"}},
      {{kKeepsFoundBetweenCalls}, {"state"}},
      {{kNeverUnmarks, kEightSteps}, {"not-freed", "diagonal"}},
      {{kNeverMarks, kGreaterThanZero}, {"reused", "edge"}},
      {{kStopsOneShort, kDuplicateStep}, {"word-end", "missing-direction"}},
      {{kNeedsSpareLetters}, {}},
      {{kNeedsExactCounts}, {}},
      {{kLongStep}, {}},
      {{kNeverUnmarks, kLongStep}, {}},
      {{kDropsLoneStart}, {}},
      {{kAlwaysTrue}, {}},
      {{kAlwaysFalse}, {}},
  };
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    for (const Pruning pruning :
         {Pruning::kNone, Pruning::kFromLastLetter, Pruning::kCountsAndRarerEnd}) {
      SCOPED_TRACE(testing::Message() << "row " << i << ", pruning " << static_cast<int>(pruning));
      expect_kinds(Learner(attempts[i].first, pruning), attempts[i].second);
    }
  }
}

TEST(Hints, NameMutantsInAnyStyle) {
  constexpr int kStylesPerBug = 8;
  const std::vector<std::pair<Mutant, Kinds>> mutants = {
      {{Bug::kKeepsMarks, 0}, {"not-freed"}},
      {{Bug::kKeepsMarksInStart, 1}, {"not-freed"}},
      {{Bug::kMemo, 1}, {"memo"}},
      {{Bug::kMemoInStart, 1}, {"memo"}},
      {{Bug::kGreedy, 1}, {"first-only"}},
      {{Bug::kFewStarts, 1}, {"first-only"}},
      {{Bug::kShortMemory, 2}, {"reused"}},
      {{Bug::kLettersModulo, 'a' - 'A'}, {"case"}},
      {{Bug::kMissingDirection, 3}, {"missing-direction"}},
      {{Bug::kTorus, 1}, {"wraps"}},
      {{Bug::kFlatArray, 0}, {"wraps"}},
      {{Bug::kExtraStep, 6}, {"diagonal"}},
      {{Bug::kMarkXors, 1}, {}},
      {{Bug::kKeyStride, 2}, {}},
      {{Bug::kPrefixOnly, 3}, {}},
      {{Bug::kSkipsStart, 1}, {}},
      {{Bug::kGivesUp, 12}, {}},
  };
  const std::vector<Style> styles = all_styles();
  Random random(1);
  for (const auto& [bug, kinds] : mutants) {
    for (int i = 0; i < kStylesPerBug; ++i) {
      const Mutant mutant = {bug.bug, bug.k, random.pick(styles)};
      SCOPED_TRACE(mutant.describe());
      expect_kinds([mutant](const Case& c) { return mutant.exist(c); }, kinds);
    }
  }
}

Mistake only_mistake(const Pupil& attempt, const Case& c) {
  const bool answer = Pupil(attempt)(c);
  const std::vector<Mistake> mistakes = find_mistakes({{c, !answer, answer}}, asking(attempt));
  EXPECT_EQ(mistakes.size(), 1);
  return mistakes.at(0);
}

Pupil with(Slip slip) { return Learner({slip}, Pruning::kNone); }

TEST(Hints, SayWhatFitsAndWhatToCheck) {
  const auto text = [](Slip slip) {
    return find_mistakes(answers_of(with(slip)), asking(with(slip))).at(0).text;
  };
  EXPECT_EQ(
      text(Slip::kNeverUnmarks),
      "Every wrong answer fits a search that leaves cells marked after a dead end. Check that "
      "the mark is undone before returning false.");
  EXPECT_THAT(text(Slip::kDuplicateStep), HasSubstr("never steps up."));
  EXPECT_THAT(text(Slip::kStartsFromOne), HasSubstr("never starts on the first row."));
  EXPECT_THAT(text(Slip::kLessThanLastColumn), HasSubstr("never enters the last column."));
  EXPECT_THAT(text(Slip::kReturnsInStartLoop), HasSubstr("one of several start cells"));
  EXPECT_THAT(text(Slip::kReturnsAtFirstFit), HasSubstr("one of several fitting neighbours"));
  EXPECT_THAT(text(Slip::kTypoInSteps),
              HasSubstr("Some wrong answers fit a search that steps diag"));
}

TEST(Hints, DrawThePathThatTheAttemptCouldTake) {
  const auto drawn = [](const Pupil& attempt, const Case& c) {
    return only_mistake(attempt, c).illegal_path(c);
  };
  const auto planted = [](Bug bug, int k) {
    return [=](const Case& c) { return Mutant{bug, k}.exist(c); };
  };
  EXPECT_EQ(drawn(with(Slip::kEightSteps), {{"AB", "CD"}, "BAD"}),
            "It must have taken a path like this one, which goes diagonally from step 2 to step 3."
            "\n\nA2 B1\nC  D3");
  EXPECT_THAT(drawn(with(Slip::kNeverMarks), {{"ABC"}, "ABCB"}), HasSubstr("as steps 2 and 4"));
  EXPECT_THAT(drawn(with(Slip::kFoldsBoth), {{"Ab"}, "AB"}),
              HasSubstr("takes the b at step 2 for the word's B"));
  EXPECT_THAT(drawn(with(Slip::kStopsOneShort), {{"ABC"}, "ABD"}),
              HasSubstr("lacks the last letter, \"D\".\n\nA1 B2 C"));
  EXPECT_THAT(drawn(planted(Bug::kFlatArray, 0), {{"AB", "CD"}, "BC"}),
              HasSubstr("over the edge from step 1 to step 2"));
  // This one never turns straight back, so it went round.
  EXPECT_THAT(drawn(planted(Bug::kShortMemory, 2), {{"aa", "aa"}, "aaaaa"}),
              HasSubstr("as steps 1 and 5"));
  const Mistake diagonal = only_mistake(with(Slip::kEightSteps), {{"AB", "CD"}, "AD"});
  EXPECT_EQ(diagonal.illegal_path({{"AB", "CD"}, "AB"}), "");
  EXPECT_EQ(diagonal.illegal_path({{"AB", "CD"}, "AZ"}), "");
}

Case large_case(const std::string& word) {
  constexpr int kSide = 300;
  Case c = {{kSide, std::string(kSide, 'x')}, word};
  c.board[200][200] = 'A';
  c.board[201][201] = 'B';
  return c;
}

TEST(Hints, ExplainALargeBoard) {
  const Case c = large_case("AB");
  const Mistake mistake = only_mistake(with(Slip::kEightSteps), c);
  EXPECT_EQ(mistake.kind, "diagonal");
  EXPECT_THAT(mistake.illegal_path(c), HasSubstr("B2"));
  EXPECT_THAT(kinds_of(find_mistakes({{c, false, true}}, asking(Learner({}, Pruning::kNone)))),
              ElementsAre("state"));
}

TEST(Hints, SayNothingIfOneWrongAnswerDoesNotFit) {
  const Case odd = {{"PQRS"}, "PS"};
  const Pupil attempt = [&](const Case& c) { return c == odd || with(Slip::kEightSteps)(c); };
  std::vector<Observation> seen = answers_of(attempt);
  EXPECT_THAT(kinds_of(find_mistakes(seen, asking(attempt))), ElementsAre("diagonal"));
  seen.push_back({odd, false, true});
  EXPECT_THAT(find_mistakes(seen, asking(attempt)), IsEmpty());
}

TEST(Hints, SayNothingIfTheCaseFileIsWrong) {
  const Ask correct = asking(Learner({}, Pruning::kNone));
  EXPECT_THAT(find_mistakes({{{{"AB"}, "AB"}, false, true}}, correct), IsEmpty());
  EXPECT_THAT(find_mistakes({{{{"AB"}, "AC"}, true, false}}, correct), IsEmpty());
}

TEST(Hints, NeedTheEssentialProbesAnswered) {
  const Pupil attempt = with(Slip::kStopsOneShort);
  const std::vector<Observation> seen = answers_of(attempt);
  const std::size_t essential = make_probes().essential;
  EXPECT_THAT(kinds_of(find_mistakes(seen, asking(attempt, essential + 1))),
              ElementsAre("word-end"));
  EXPECT_THAT(find_mistakes(seen, asking(attempt, essential / 2)), IsEmpty());
  EXPECT_THAT(find_mistakes(seen, [](const auto&) { return std::vector<Reply>(); }), IsEmpty());
}

TEST(Probes, KeepToLeetCodesLimits) {
  for (const Case& c : make_probes().cases) EXPECT_EQ(broken_limit(c), "") << console_form(c);
}

}  // namespace
}  // namespace wsjudge
