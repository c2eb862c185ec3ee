// The kind that each attempt must get is model-labelled, from the bug that was planted in it.
#include "judge/word_search/hints/hints.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstddef>

#include "judge/word_search/generate.h"
#include "judge/word_search/hints/probes.h"
#include "judge/word_search/hints/walks.h"
#include "judge/word_search/suite/families.h"
#include "judge/word_search/suite/mutant.h"

namespace wsjudge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAreArray;

using Kinds = std::vector<std::string>;
using Bugs = std::vector<PlantedBug>;
using Exist = std::function<bool(const Case&)>;  // A copy stands for a fresh process.

Exist exist_of(Mutant mutant) {
  return [mutant = std::move(mutant)](const Case& c) mutable { return mutant.exist(c); };
}

// The process ends at the first case on which it `dies`.
Ask asking(const Exist& attempt, const std::function<bool(const Case&)>& dies = nullptr) {
  return [=](const std::vector<Case>& cases) {
    const Exist process = attempt;  // NOLINT(performance-unnecessary-copy-initialization)
    std::vector<Reply> replies;
    for (const Case& c : cases) {
      if (dies && dies(c)) break;
      replies.push_back({process(c)});
    }
    return replies;
  };
}

// Parts of the suite and of the stress stream, from which the probes were not made.
std::vector<Case> unrelated_cases() {
  constexpr int kStreamCases = 500;
  std::vector<Case> cases = {{{"a"}, "a"}};
  StressCases stream(1);
  for (int i = 0; i < kStreamCases; ++i) cases.push_back(stream.next());
  Random random(1);
  for (const auto family :
       {freed_cells, similar_attempts, wrong_turns, confused_letters, reused_cells}) {
    for (const Case& c : family(random)) cases.push_back(c);
  }
  return cases;
}

// As after a run of the unrelated cases that stops at its first wrong answer.
Hints mistakes_of(const Mutant& mutant) {
  static const std::vector<Case> kCases = unrelated_cases();
  Mutant process = mutant;
  for (const Case& c : kCases) {
    const bool answer = process.exist(c);
    if (answer != backtracking_finds(c)) return find_mistakes(c, answer, asking(exist_of(mutant)));
  }
  ADD_FAILURE() << "No case exposes the bug.";
  return {};
}

Kinds kinds_of(const Hints& mistakes) {
  Kinds kinds(mistakes.size());
  std::ranges::transform(mistakes, kinds.begin(), &Hint::kind);
  return kinds;
}

Bugs operator+(Bugs some, const Bugs& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

Bugs extra_step(int down, int right) { return {{Bug::kExtraStep, step_code(down, right)}}; }
Bugs without(Compass direction) { return {{Bug::kMissingDirection, direction}}; }

Bugs diagonals() {
  return extra_step(1, 1) + extra_step(1, -1) + extra_step(-1, 1) + extra_step(-1, -1);
}

// What `x += dx[d]` makes of the steps east, south, west and north.
Bugs drifting_steps() { return without(kWest) + without(kNorth) + extra_step(1, 1); }

std::vector<std::pair<Bugs, Kinds>> bugs_and_their_kinds() {
  using enum Bug;
  const Bugs never_unmarks = {{kKeepsMarks, 0}};
  const Bugs never_marks = {{kShortMask, 0}};
  const Bugs greater_than_zero = {{kNeverEnters, kNorth}};
  const Bugs no_legal_step = without(kEast) + without(kSouth) + without(kWest) + without(kNorth);
  return {
      {{{kMarksBeforeComparing}}, {"not-freed"}},
      {never_unmarks, {"not-freed"}},
      {{{kKeepsStartMarked}}, {"not-freed"}},
      {{{kKeepsMarksInStart, 1}}, {"not-freed"}},
      {{{kMemo, 1}}, {"memo"}},
      {{{kMemoInStart, 1}}, {"memo"}},
      {never_marks, {"reused"}},
      {{{kShortMask, 32}}, {"reused"}},
      {{{kShortMemory, 2}}, {"reused"}},
      {{{kLeavesStartUnmarked}}, {"reused"}},
      {{{kUnmarksInLoop}}, {"reused"}},
      {diagonals(), {"diagonal"}},
      {extra_step(-1, -1), {"diagonal"}},
      {diagonals() + no_legal_step, {"diagonal", "missing-direction"}},
      {without(kWest) + extra_step(1, -1), {"diagonal", "missing-direction"}},
      {drifting_steps(), {"diagonal", "missing-direction"}},
      {without(kNorth), {"missing-direction"}},
      {{{kTorus, kSouth}}, {"wraps"}},
      {{{kFlatArray, kEast}}, {"wraps"}},
      {greater_than_zero, {"edge"}},
      {{{kNeverEnters, kEast}}, {"edge"}},
      {{{kNeverStartsOn, kNorth}}, {"edge"}},
      {{{kLettersModulo, 'a' - 'A'}}, {"case"}},
      {{{kLowersCellsOnly}}, {"case"}},
      {{{kFewStarts, 1}}, {"first-only"}},
      {{{kFirstCellOnly}}, {"first-only"}},
      {{{kOneStartInALine}}, {"first-only"}},
      {{{kFirstDirectionOnly}}, {"first-only"}},
      {{{kGreedy, 1}}, {"first-only"}},
      {{{kAlwaysGreedy}}, {"first-only"}},
      {{{kAnyFirstLetter}}, {"word-end"}},
      {{{kStopsOneShort}}, {"word-end"}},
      {{{kEndsAfterBounds}}, {"word-end"}},
      {{{kEndsAfterVisited}}, {"word-end"}},
      {{{kKeepsMarksBetweenCalls}}, {"state"}},
      {{{kKeepsFoundBetweenCalls}}, {"state"}},
      {{{kConstant, 0}}, {"constant"}},
      {{{kConstant, 1}}, {"constant"}},
      {never_unmarks + diagonals(), {"not-freed", "diagonal"}},
      {never_marks + greater_than_zero, {"reused", "edge"}},
      {Bugs{{kStopsOneShort}} + without(kNorth), {"word-end", "missing-direction"}},
      {Bugs{{kKeepsMarksBetweenCalls}} + without(kNorth), {"state"}},
      {{{kNeedsSpareLetters}}, {}},
      {{{kNeedsExactCounts}}, {}},
      {extra_step(0, 2), {}},
      {never_unmarks + extra_step(0, 2), {}},
      {{{kDropsLoneStart}}, {}},
      {{{kMarkXors, 1}}, {}},
      {{{kKeyStride, 2}}, {}},
      {{{kPrefixOnly, 3}}, {}},
      {{{kSkipsStart, 1}}, {}},
      {{{kGivesUp, 12}}, {}},
  };
}

TEST(Hints, NameEachBugInAnyStyleAndBriefly) {
  constexpr std::size_t kStylesPerBug = 8;
  constexpr std::size_t kTwoLines = 150;
  const std::vector<Style> every_style = all_styles();
  Random random(1);
  for (const auto& [bugs, kinds] : bugs_and_their_kinds()) {
    std::vector<Style> styles = {
        {}, {.end = Style::End::kLast}, {.end = Style::End::kRarer, .counts_letters = true}};
    while (styles.size() < kStylesPerBug) styles.push_back(random.pick(every_style));
    for (const Style& style : styles) {
      const Mutant mutant(bugs, style);
      SCOPED_TRACE(mutant.describe());
      const Hints mistakes = mistakes_of(mutant);
      EXPECT_THAT(kinds_of(mistakes), UnorderedElementsAreArray(kinds));
      for (const Hint& one : mistakes) EXPECT_LE(one.text.size(), kTwoLines) << one.text;
    }
  }
}

std::string first_hint(const Bugs& bugs, const Style& style = {}) {
  return mistakes_of(Mutant(bugs, style)).at(0).text;
}

TEST(Hints, SayWhatWasSeen) {
  using enum Bug;
  EXPECT_THAT(first_hint(without(kNorth)), HasSubstr("misses words that step up."));
  EXPECT_THAT(first_hint({{kNeverStartsOn, kNorth}}), HasSubstr("that start on the first row."));
  EXPECT_THAT(first_hint({{kNeverStartsOn, kNorth}}, {.end = Style::End::kLast}),
              HasSubstr("that, read backwards, start on the first row."));
  EXPECT_THAT(first_hint({{kNeverEnters, kEast}}), HasSubstr("that touch the last column."));
  EXPECT_THAT(first_hint({{kFewStarts, 1}}), HasSubstr("could also start at a cell"));
  EXPECT_THAT(first_hint({{kAlwaysGreedy}}), HasSubstr("could also step to a cell"));
  EXPECT_THAT(first_hint({{kConstant, 0}}), HasSubstr("answers false on every board"));
  EXPECT_THAT(first_hint({{kConstant, 1}}), HasSubstr("answers true on every board"));
}

// A breadth-first search has no mark to undo, and drifting steps come from a table that is right.
TEST(Hints, AdviseOnlyWhatMustBeTrue) {
  EXPECT_EQ(first_hint({{Bug::kKeepsMarksInStart, 0}}),
            "Your search misses words that need a cell which another, failed path has visited. "
            "Only the cells of the current path may count as used.");
  EXPECT_EQ(first_hint({{Bug::kAnyFirstLetter}}),
            "Your search accepts words that have a wrong first letter. Every letter of the word "
            "must be matched by a cell.");
  EXPECT_EQ(first_hint(drifting_steps()),
            "Your search misses words that step left or up. All four neighbours of the current "
            "cell must be tried.");
}

TEST(Hints, AreTheSameForAnyFailureButBeginWithItsOwn) {
  const Ask ask = asking(exist_of(Mutant(drifting_steps())));
  EXPECT_THAT(kinds_of(find_mistakes({{"AB", "CD"}, "AD"}, true, ask)),
              ElementsAre("diagonal", "missing-direction"));
  EXPECT_THAT(kinds_of(find_mistakes({{"AB"}, "BA"}, false, ask)),
              ElementsAre("missing-direction", "diagonal"));
}

std::string drawn_for(const Bugs& bugs, const Case& c) {
  return find_mistakes(c, true, asking(exist_of(Mutant(bugs)))).at(0).evidence(values_of(c));
}

TEST(Hints, DrawAPathThatTheAttemptCouldTake) {
  using enum Bug;
  EXPECT_EQ(drawn_for(diagonals(), {{"AB", "CD"}, "BAD"}),
            "This path does not count, as it steps diagonally from A to D.\n\n"
            "A ← B\n"
            "  ↘\n"
            "C   D");
  EXPECT_THAT(drawn_for({{kShortMask, 0}}, {{"ABC"}, "ABCB"}),
              HasSubstr("uses the B in brackets more than once.\n\nA →[B]↔ C"));
  EXPECT_THAT(drawn_for({{kLettersModulo, 'a' - 'A'}}, {{"Ab"}, "AB"}),
              HasSubstr("has b where the word has B.\n\nA → b"));
  EXPECT_THAT(drawn_for({{kStopsOneShort}}, {{"ABC"}, "ABD"}),
              HasSubstr("lacks the last letter, D.\n\nA → B   C"));
  EXPECT_THAT(drawn_for({{kAnyFirstLetter}}, {{"ABC"}, "DBC"}),
              HasSubstr("lacks the first letter, D.\n\nA   B → C"));
  EXPECT_THAT(drawn_for({{kFlatArray, kEast}}, {{"ABC", "DEF"}, "CD"}),
              HasSubstr("crosses the edge from C to D."));
  // This one never turns straight back, so it went round.
  EXPECT_THAT(drawn_for({{kShortMemory, 2}}, {{"aa", "aa"}, "aaaaa"}),
              HasSubstr("[a]→ a\n ↑   ↓\n a ← a"));
}

TEST(Hints, DrawNothingForACaseThatTheMistakeDoesNotExplain) {
  const Hint diagonal =
      find_mistakes({{"AB", "CD"}, "AD"}, true, asking(exist_of(Mutant(diagonals())))).at(0);
  EXPECT_EQ(diagonal.evidence(values_of({{"AB", "CD"}, "AB"})), "");
  EXPECT_EQ(diagonal.evidence(values_of({{"AB", "CD"}, "AZ"})), "");
}

TEST(Hints, ExplainALargeBoard) {
  constexpr int kSide = 300;
  Case c = {{kSide, std::string(kSide, 'x')}, "AB"};
  c.board[200][200] = 'A';
  c.board[201][201] = 'B';
  const auto walking_with = [](RuleViolations violations) {
    return asking([=](const Case& asked) { return find_walk(asked, violations).has_value(); });
  };
  const Hint mistake = find_mistakes(c, true, walking_with(kAnyDiagonal)).at(0);
  EXPECT_EQ(mistake.kind, "diagonal");
  EXPECT_THAT(mistake.evidence(values_of(c)), HasSubstr("↘"));
  EXPECT_THAT(kinds_of(find_mistakes(c, true, walking_with(0))), ElementsAre("state"));
}

TEST(Hints, SayNothingIfOneWrongProbeDoesNotFit) {
  const Case odd = make_probes().essential.front();
  const Exist attempt = [&](const Case& c) { return c == odd || Mutant(diagonals()).exist(c); };
  EXPECT_THAT(find_mistakes({{"AB", "CD"}, "AD"}, true, asking(attempt)), IsEmpty());
}

TEST(Hints, SayNothingIfTheCaseFileIsWrong) {
  const Ask correct = asking(exist_of(Mutant()));
  EXPECT_THAT(find_mistakes({{"AB"}, "AB"}, true, correct), IsEmpty());
  EXPECT_THAT(find_mistakes({{"AB"}, "AC"}, false, correct), IsEmpty());
}

TEST(Hints, NeedOnlyTheEssentialProbesAnswered) {
  const auto kinds_if_it_dies = [](const std::function<bool(const Case&)>& dies) {
    const Exist attempt = exist_of(Mutant({{Bug::kStopsOneShort}}));
    return kinds_of(find_mistakes({{"ABC"}, "ABD"}, true, asking(attempt, dies)));
  };
  EXPECT_THAT(kinds_if_it_dies([](const Case& c) { return c.word.size() == 1; }),
              ElementsAre("word-end"));
  EXPECT_THAT(kinds_if_it_dies([](const Case& c) { return c.word.size() > 5; }),
              ElementsAre("word-end"));
  EXPECT_THAT(kinds_if_it_dies([](const Case& c) { return c.word.size() > 3; }), IsEmpty());
  EXPECT_THAT(kinds_if_it_dies([](const Case&) { return true; }), IsEmpty());
}

TEST(Probes, KeepToLeetCodesLimits) {
  const Probes probes = make_probes();
  for (const auto& group : {probes.essential, probes.single_letters, probes.larger}) {
    for (const Case& c : group) EXPECT_EQ(broken_limit(c), "") << console_form(c);
  }
}

// It returns from a wrong letter without taking that off the path.
void spell_untidily(Case& c, std::string& path, Cell cell, bool& found) {
  if (found || !on_board(c, cell) || letter_at(c, cell) == 0) return;
  const char letter = letter_at(c, cell);
  path += letter;
  found = path == c.word;
  if (found || !c.word.starts_with(path)) return;
  c.board[cell.first][cell.second] = 0;
  for (int direction = 0; direction < kDirections; ++direction)
    spell_untidily(c, path, moved(cell, direction), found);
  c.board[cell.first][cell.second] = letter;
  path.pop_back();
}

TEST(Hints, NoneFitsALetterThatStaysOnThePath) {
  const Exist attempt = [](Case c) {
    bool found = false;
    for (int i = 0; i < c.rows() * c.columns(); ++i) {
      std::string path;
      spell_untidily(c, path, {i / c.columns(), i % c.columns()}, found);
    }
    return found;
  };
  const Case failed = {{"BAA"}, "AB"};
  ASSERT_FALSE(attempt(failed));
  EXPECT_THAT(kinds_of(find_mistakes(failed, false, asking(attempt))), IsEmpty());
}

}  // namespace
}  // namespace wsjudge
