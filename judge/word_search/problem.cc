#include "judge/word_search/problem.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/word_search/draw.h"
#include "judge/word_search/entry_point.h"
#include "judge/word_search/explain.h"
#include "judge/word_search/generate.h"
#include "judge/word_search/hints/hints.h"
#include "judge/word_search/reader/reader.h"
#include "judge/word_search/reference.h"
#include "judge/word_search/shrink.h"

namespace wsjudge {
namespace {

// All that follows from a board, a word and an answer, however they are held.
class BoardCase : public MadeCase {
 public:
  virtual Case to_case() const = 0;
  virtual bool answer() const = 0;

  std::string input() const override { return encoded(to_case()); }
  bool accepts(std::string_view given) const override { return given == answer_form(answer()); }
  bool within_limits() const override {
    return size().first <= kMaxSide * kMaxSide && broken_limit(to_case()).empty();
  }
  Json expected() const override { return answer(); }
  Json actual(const std::string& given) const override { return given == answer_form(true); }
  std::string explain(const Outcome& failure, double seconds) const override {
    return explain_failure(to_case(), answer(), failure, seconds);
  }

  std::vector<MadePtr> smaller() const override {
    std::vector<MadePtr> steps;
    for (Case& step : smaller_cases(to_case())) steps.push_back(make_case(std::move(step)));
    return steps;
  }
  void confirm() const override { confirm_search(to_case(), search(to_case(), 0)); }
  WrittenPair written() const override {
    return {console_form(to_case()), std::string(answer_form(answer())) + '\n'};
  }
  std::string picture() const override { return describe(to_case()) + "\n\n" + draw(to_case()); }
  Json to_json() const override {
    const Case c = to_case();
    return {{"board", c.board}, {"word", c.word}, {"expected", answer()}};
  }
};

class CaseOfFile final : public BoardCase {
 public:
  explicit CaseOfFile(WrittenCase written) : written_(std::move(written)) {}
  Case to_case() const override { return written_.to_case(); }
  bool answer() const override { return *written_.answer; }
  std::size_t line() const override { return written_.place.line; }
  Size size() const override { return written_.size(); }

 private:
  WrittenCase written_;
};

class GeneratedCase final : public BoardCase {
 public:
  GeneratedCase(Case c, std::optional<bool> answer) : case_(std::move(c)), answer_(answer) {}
  Case to_case() const override { return case_; }
  std::string input() const override { return encoded(case_); }
  std::size_t line() const override { return 0; }
  Size size() const override { return {case_.cells(), case_.word.size()}; }

  // Found when it is first needed, while the solution is busy with later cases.
  bool answer() const override {
    if (!answer_) answer_ = reference_answer(case_);
    return *answer_;
  }

 private:
  Case case_;
  mutable std::optional<bool> answer_;
};

// A hint must rest on the truth, so a wrong answer counts only if the answer file is right.
std::vector<Observation> observations_of(const std::vector<Call>& calls) {
  std::vector<Observation> seen;
  for (const Call& call : calls) {
    if (!call.outcome->answered()) continue;
    const auto& test = static_cast<const BoardCase&>(*call.test);
    const bool within_limits = test.within_limits();
    if (!within_limits && !call.outcome->failed()) continue;  // It may be huge, and tells little.
    Observation one = {test.to_case(), test.answer(), call.outcome->answer == answer_form(true)};
    if (call.outcome->failed() && within_limits) one.expected = reference_answer(one.c);
    seen.push_back(std::move(one));
  }
  return seen;
}

std::vector<Reply> replies_to(const std::vector<Case>& cases, const Probe& probe) {
  std::vector<GeneratedCase> held;
  held.reserve(cases.size());
  std::vector<const Test*> tests;
  for (const Case& c : cases) {
    held.emplace_back(c, false);  // Only the answer is wanted, and not whether it is right.
    tests.push_back(&held.back());
  }
  const std::vector<Outcome> outcomes = probe(tests);
  std::vector<Reply> replies(cases.size());
  for (std::size_t i = 0; i < outcomes.size() && outcomes[i].answered(); ++i) {
    const Usage& usage = outcomes[i].usage;
    replies[i] = {outcomes[i].answer == answer_form(true), usage.allocations,
                  usage.allocated_bytes};
  }
  return replies;
}

Hint hint_of(const Mistake& mistake) {
  const auto evidence = [illegal_path = mistake.illegal_path](const TestCase& test) {
    const auto& wrong = static_cast<const BoardCase&>(test);
    return illegal_path && !wrong.answer() ? illegal_path(wrong.to_case()) : "";
  };
  return {mistake.kind, mistake.text, evidence};
}

class WordSearch final : public Problem {
 public:
  explicit WordSearch(const Outline& outline) : harness_(word_search_harness(outline)) {}

  Harness harness() const override { return harness_; }

  std::vector<CasePtr> read(const CaseText& input,
                            const std::vector<CaseText>& answers) const override {
    std::vector<WrittenCase> written = read_cases(input.file, input.bytes);
    for (const CaseText& text : answers) read_answers(text.file, text.bytes, written);
    require_answers(input.file, written);
    std::vector<CasePtr> cases;
    cases.reserve(written.size());
    for (WrittenCase& one : written) cases.push_back(std::make_shared<CaseOfFile>(std::move(one)));
    return cases;
  }

  CaseStream generate(std::uint64_t seed) const override {
    return [cases = std::make_shared<StressCases>(seed)] { return make_case(cases->next()); };
  }

  std::vector<Hint> hints(const std::vector<Call>& calls, const Probe& probe) const override {
    const Ask ask = [&](const std::vector<Case>& cases) { return replies_to(cases, probe); };
    std::vector<Hint> found;
    const auto is_wrong = [](const Call& call) { return call.outcome->verdict == Verdict::kWA; };
    if (std::ranges::any_of(calls, is_wrong)) {
      const std::vector<Observation> seen = observations_of(calls);
      const auto is_untrue = [](const Observation& one) { return one.answer != one.expected; };
      if (std::ranges::any_of(seen, is_untrue)) {
        for (const Mistake& mistake : find_mistakes(seen, ask)) found.push_back(hint_of(mistake));
      }
    }
    if (const std::optional<Mistake> copying = find_copying(ask))
      found.push_back(hint_of(*copying));
    return found;
  }

 private:
  Harness harness_;
};

}  // namespace

std::unique_ptr<Problem> word_search_problem(const Outline& outline) {
  return std::make_unique<WordSearch>(outline);
}

MadePtr make_case(Case c, std::optional<bool> answer) {
  return std::make_shared<GeneratedCase>(std::move(c), answer);
}

Case case_of(const TestCase& test) { return dynamic_cast<const BoardCase&>(test).to_case(); }

}  // namespace wsjudge
