#include "judge/word_search/speed/check.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/clock.h"
#include "judge/base/text.h"
#include "judge/word_search/problem.h"

namespace wsjudge {
namespace {

constexpr int kEasySteps = 2'000;
constexpr int kHardSteps = 30'000;  // No case is told apart from a harder one.
constexpr double kCheckSeconds = 2;
constexpr double kCaseSeconds = 1;
constexpr double kEvidenceSeconds = 0.2;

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

}  // namespace

int most_steps(Case c, int enough) {
  const int forwards = steps_from_the_front(c, enough);
  if (forwards == enough) return enough;
  std::ranges::reverse(c.word);
  return std::max(forwards, steps_from_the_front(c, enough));
}

QuickCheck::QuickCheck(std::vector<FoundCase> suite) {
  for (FoundCase& found : suite) {
    if (!found.test || !found.test->within_limits()) continue;
    const int steps = most_steps(case_of(*found.test), kHardSteps);
    cases_.push_back({std::move(found), steps});
  }
  std::ranges::stable_sort(cases_, {},
                           [](const RatedCase& one) { return std::max(one.steps, kEasySteps); });
}

SpeedResult QuickCheck::run(const Attempt& attempt, Status& status) const {
  std::vector<const Test*> tests;
  tests.reserve(cases_.size());
  for (const RatedCase& one : cases_) tests.push_back(one.found.test.get());

  std::vector<Outcome> outcomes;
  const double deadline = now() + kCheckSeconds;
  Runner runner = attempt.runner();
  runner.limits.seconds = kCaseSeconds;
  runner.run_process(tests, [&](std::size_t i, Outcome& outcome) {
    if (outcome.verdict == Verdict::kTLE && cases_[i].steps > kEasySteps) return false;
    outcomes.push_back(std::move(outcome));
    status.update([&] { return fmt::format("checking: {} of {} cases", i + 1, tests.size()); });
    return now() < deadline;
  });

  SpeedResult result = {.total = cases_.size()};
  std::vector<Call> calls;
  std::optional<std::size_t> smallest;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    calls.push_back({cases_[i].found.test.get(), &outcomes[i]});
    if (!outcomes[i].failed()) {
      ++result.passed;
    } else if (!smallest || calls[i].test->size() < calls[*smallest].test->size()) {
      smallest = i;
    }
  }
  result.hints = attempt.hints(calls);
  result.warnings = attempt.warnings(!smallest);
  if (smallest) {
    const Call& call = calls[*smallest];
    result.verdict = call.outcome->verdict;
    result.message =
        cases_[*smallest].found.name + ": " + explain_call(*call.test, *call.outcome, result.hints);
  } else if (result.passed < result.total) {
    result.warnings.push_back(fmt::format("There was no time to check it on {}.",
                                          count_of(result.total - result.passed, "more case")));
  }
  return result;
}

std::string explain_call(const TestCase& test, const Outcome& failure,
                         const std::vector<Hint>& hints) {
  return test.explain(failure, kEvidenceSeconds) + failure_footnotes(test, failure, hints);
}

}  // namespace wsjudge
