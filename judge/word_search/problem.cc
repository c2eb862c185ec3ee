#include "judge/word_search/problem.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/function/function_contract.h"
#include "judge/word_search/draw.h"
#include "judge/word_search/explain.h"
#include "judge/word_search/generate.h"
#include "judge/word_search/hints/hints.h"
#include "judge/word_search/notation/notation.h"
#include "judge/word_search/reference.h"
#include "judge/word_search/shrink.h"

namespace wsjudge {
namespace {

constexpr double kReferenceSeconds = 2;  // For a generator's input beyond LeetCode's limits.

Value answer_value(bool answer) {
  static const Value kTrue = make_value(true);
  static const Value kFalse = make_value(false);
  return answer ? kTrue : kFalse;
}

// Of equal ones the latest, which is the shrunk one if there is one. Null if there is none.
const Call* smallest_wrong_answer(const std::vector<Call>& calls) {
  const Call* smallest = nullptr;
  for (const Call& call : calls) {
    if (call.outcome->verdict != Verdict::kWA) continue;
    if (smallest == nullptr || call.test->size() <= smallest->test->size()) smallest = &call;
  }
  return smallest;
}

bool said_true(const Outcome& outcome) { return outcome.answer == answer_form(true); }

std::vector<Reply> replies_to(const std::vector<Case>& cases, const Probe& probe) {
  std::vector<CasePtr> held;
  held.reserve(cases.size());
  std::vector<const Test*> tests;
  for (const Case& c : cases) {
    // Only the answer is wanted, and not whether it is right.
    held.push_back(make_case(c, false));
    tests.push_back(held.back().get());
  }
  std::vector<Reply> replies;
  for (const Outcome& outcome : probe(tests)) {
    if (!outcome.answered()) break;
    const Usage& usage = outcome.usage;
    replies.push_back(
        {said_true(outcome), usage.cpu_seconds, usage.allocations, usage.allocated_bytes});
  }
  return replies;
}

Hint hint_of(const Mistake& mistake) {
  const auto evidence = [illegal_path = mistake.illegal_path](const TestCase& test) {
    return illegal_path && !answer_of(test) ? illegal_path(case_of(test)) : "";
  };
  return {mistake.kind, mistake.text, evidence};
}

class WordSearch final : public Problem {
 public:
  WordSearch() : Problem(word_search_contract()) {}

  const Notation& notation() const override { return word_search_notation(); }

  // Cells first, then letters.
  CaseSize size(const Values& inputs) const override {
    const auto length = [](const Json& text) { return text.get_ref<const std::string&>().size(); };
    const Json& board = *inputs[0];
    return {board.empty() ? 0 : board.size() * length(board[0]), length(*inputs[1])};
  }

  bool within_limits(const Values& inputs) const override {
    return size(inputs).first <= kMaxSide * kMaxSide && broken_limit(case_of(inputs)).empty();
  }

  std::string console_form(const Values& inputs) const override {
    return wsjudge::console_form(case_of(inputs));
  }

  std::string picture(const Values& inputs) const override {
    const Case c = case_of(inputs);
    return describe(c) + "\n\n" + draw(c);
  }

  std::string explain(const TestCase& test, const Outcome& failure, double seconds) const override {
    return explain_failure(case_of(test), answer_of(test), failure, seconds);
  }

  std::vector<Hint> hints(const std::vector<Call>& calls, const Probe& probe) const override {
    const Ask ask = [&](const std::vector<Case>& cases) { return replies_to(cases, probe); };
    std::vector<Hint> found;
    if (const Call* wrong = smallest_wrong_answer(calls)) {
      const bool answer = said_true(*wrong->outcome);
      for (const Mistake& mistake : find_mistakes(case_of(*wrong->test), answer, ask)) {
        found.push_back(hint_of(mistake));
      }
    }
    const auto has_crashed = [](const Call& call) { return call.outcome->verdict == Verdict::kRE; };
    if (std::ranges::any_of(calls, has_crashed)) return found;  // Speed is then beside the point.
    // A search that does not prune would never get through the long words that show copying.
    std::optional<Mistake> slowness = find_missing_pruning(ask);
    if (!slowness) slowness = find_copying(ask);
    if (slowness) found.push_back(hint_of(*slowness));
    return found;
  }
};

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
  Value answer(const Values& inputs) override {
    const std::optional<bool> found = search(case_of(inputs), kReferenceSeconds).answer;
    return found ? answer_value(*found) : nullptr;
  }

  void confirm(const TestCase& test) override {
    const Case c = case_of(test);
    confirm_search(c, search(c, kReferenceSeconds));
  }
};

}  // namespace

std::shared_ptr<const Contract> word_search_contract() {
  static const auto kContract = std::make_shared<const FunctionContract>(Signature{
      "exist", {{"board", {Element::kString, 1}}, {"word", {Element::kString}}}, {Element::kBool}});
  return kContract;
}

std::shared_ptr<Problem> make_word_search_problem() { return std::make_shared<WordSearch>(); }

const Problem& word_search_problem() {
  static const std::shared_ptr<Problem> kProblem = make_word_search_problem();
  return *kProblem;
}

std::unique_ptr<Generator> make_word_search_generator(std::uint64_t seed) {
  return std::make_unique<BoardGenerator>(seed);
}

std::unique_ptr<Reference> make_word_search_reference() { return std::make_unique<KitsSolver>(); }

Values values_of(const Case& c) { return {make_value(c.board), make_value(c.word)}; }

Case case_of(const Values& inputs) {
  return {inputs[0]->get<std::vector<std::string>>(), inputs[1]->get<std::string>()};
}

bool answer_of(const TestCase& test) { return test.expected().get<bool>(); }

CasePtr make_case(const Case& c, bool answer) {
  return std::make_shared<const TestCase>(word_search_problem(),
                                          BoundCase{values_of(c), answer_value(answer)});
}

}  // namespace wsjudge
