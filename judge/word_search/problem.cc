#include "judge/word_search/problem.h"

#include <fmt/format.h>

#include "judge/function/case_maker.h"
#include "judge/function/function_problem.h"
#include "judge/function/runner.h"
#include "judge/word_search/draw.h"
#include "judge/word_search/explain.h"
#include "judge/word_search/generate.h"
#include "judge/word_search/hints/hints.h"
#include "judge/word_search/notation/notation.h"
#include "judge/word_search/reference.h"
#include "judge/word_search/shrink.h"
#include "judge/word_search/speed/ladder.h"

namespace wsjudge {
namespace {

constexpr double kProbingSeconds = 1;  // Of the solution's own time, in each process.

class BoardGenerator final : public Generator {
 public:
  explicit BoardGenerator(std::uint64_t seed) : cases_(seed) {}

  std::optional<Values> next() override { return values_of(cases_.next()); }

  std::vector<Values> smaller(const Values& inputs) override {
    std::vector<Values> steps;
    for (const Case& step : smaller_cases(case_of(inputs))) steps.push_back(values_of(step));
    return steps;
  }

 private:
  StressCases cases_;
};

class KitsSolver final : public Reference {
 public:
  explicit KitsSolver(double seconds) : seconds_(seconds) {
    name = "the kit's solver";
    why_unable = fmt::format("it ran out of time after {} s (--time-limit allows more)", seconds);
  }

  Value answer(const Values& inputs) override {
    const std::optional<bool> found = search(case_of(inputs), seconds_).answer;
    return found ? make_value(*found) : nullptr;
  }

  void confirm(const TestCase& test) override {
    const Case c = case_of(test.inputs);
    confirm_search(c, search(c, seconds_));
  }

 private:
  double seconds_;
};

bool said_true(const Outcome& outcome) { return outcome.answer == answer_form(true); }

std::vector<Reply> replies_to(const std::vector<Case>& cases, Runner runner) {
  std::vector<TestCase> probes;
  probes.reserve(cases.size());
  for (const Case& c : cases) probes.push_back({values_of(c)});

  std::vector<Reply> replies;
  double seconds = 0;
  runner.limits.seconds = kProbingSeconds;
  runner.locates_crashes = false;
  runner.run_process(probes, [&](std::size_t, const Outcome& outcome) {
    const Usage& usage = outcome.usage;
    if (outcome.answered())
      replies.push_back(
          {said_true(outcome), usage.cpu_seconds, usage.allocations, usage.allocated_bytes});
    seconds += outcome.busy_seconds();
    return seconds < kProbingSeconds;
  });
  return replies;
}

class WordSearch final : public FunctionProblem {
 public:
  WordSearch()
      : FunctionProblem({"exist",
                         {{"board", {Element::kString, 1}}, {"word", {Element::kString}}},
                         {Element::kBool}},
                        word_search_notation()) {
    suite = fs::weakly_canonical(kit_folder() / "testcases");
  }

  // Cells first, then letters.
  CaseSize size(const Values& inputs) const override {
    const Case c = case_of(inputs);
    return {!broken_limit(c).empty(), c.cells(), c.word.size()};
  }

  std::string console_form(const Values& inputs) const override {
    return wsjudge::console_form(case_of(inputs));
  }

  std::string picture(const Values& inputs) const override {
    const Case c = case_of(inputs);
    return describe(c) + "\n\n" + draw(c) + '\n';
  }

  std::string explain(const CaseResult& failure, const Hints& hints,
                      double seconds) const override {
    return explain_failure(failure, hints, seconds);
  }

  std::shared_ptr<Generator> generator(std::uint64_t seed) const override {
    return std::make_shared<BoardGenerator>(seed);
  }

  std::shared_ptr<Reference> reference(double seconds) const override {
    return std::make_shared<KitsSolver>(seconds);
  }

  Hints hints(const std::vector<CaseResult*>& failures, const Runner& runner) const override {
    const auto first_with = [&](Verdict verdict) {
      return std::ranges::find(failures, verdict,
                               [](const CaseResult* one) { return one->outcome.verdict; });
    };
    const Ask ask = [&](const std::vector<Case>& cases) { return replies_to(cases, runner); };

    Hints found;
    if (const auto wrong = first_with(Verdict::kWA); wrong != failures.end())
      found = find_mistakes(case_of((*wrong)->test.inputs), said_true((*wrong)->outcome), ask);
    if (first_with(Verdict::kRE) != failures.end())
      return found;  // Speed is then beside the point.

    // A search that does not prune would never get through the long words that show copying.
    std::optional<Hint> slowness = find_missing_pruning(ask);
    if (!slowness) slowness = find_copying(ask);
    if (slowness) found.push_back(*slowness);
    return found;
  }

  std::optional<double> time_baseline(TestCases cases, BuildStyle style,
                                      double most_seconds) const override {
    return time_plain_backtracking(cases, style, most_seconds);
  }
};

}  // namespace

std::shared_ptr<Problem> make_word_search_problem() { return std::make_shared<WordSearch>(); }

}  // namespace wsjudge
