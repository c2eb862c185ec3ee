#include "judge/judging/run.h"

#include <fmt/format.h>

#include "judge/base/clock.h"
#include "judge/base/signals.h"
#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/judging/counterexample.h"
#include "judge/judging/stopping_rule.h"

namespace wsjudge {
namespace {

constexpr std::size_t kFailuresShown = 3;
constexpr double kReferenceSeconds = 2;
constexpr double kLeastSlowdown = 2;  // A smaller one is not worth the wait to measure it.

// The kit's suite and the user's own cases each have a stopping rule, so that neither keeps the
// other from running.
void run_group(Solution& solution, TestCases tests, StoppingRule& rule, bool keep_going,
               RunResult& result) {
  std::size_t done = 0;
  const auto may_go_on = [&] { return keep_going || rule.reason().empty(); };
  const auto show_count = [&] {
    show_progress(fmt::format("judging: {} of {}", done, count_of(tests.size(), "case")));
  };

  double last_outcome_at = now();
  while (done < tests.size() && may_go_on()) {
    show_count();
    solution.run_process(tests.subspan(done), [&](std::size_t, Outcome& outcome) {
      rule.count(outcome, now() - last_outcome_at);
      last_outcome_at = now();
      result.seconds += outcome.seconds;
      result.peak_bytes = std::max<std::size_t>(result.peak_bytes, outcome.usage.peak_bytes);
      result.cases.push_back({tests[done], std::move(outcome)});
      ++done;
      if (progress_is_due()) show_count();
      return may_go_on();
    });
  }

  result.not_run += tests.size() - done;
  if (done < tests.size()) result.stopped = rule.reason();
}

// The kit's solver is asked only within the limits, where it answers at once.
bool contradicts_reference(const CaseResult& failure, const Problem& problem) {
  const std::shared_ptr<Reference> reference = problem.reference(kReferenceSeconds);
  const TestCase& test = failure.test;
  if (!reference || test.size.is_beyond_limits || failure.outcome.verdict != Verdict::kWA)
    return false;
  return *reference->answer(test.inputs) != *test.expected;
}

// Only the suite has run so far.
void take_suites_failure(const Solution& solution, TestCases suite, RunResult& result) {
  const auto first = std::ranges::find_if(result.cases, &Outcome::failed, &CaseResult::outcome);
  if (first == result.cases.end()) return;
  result.origin = first->test.name;
  CaseResult& failure = result.counterexample.emplace(*first);

  // A large board has too many steps to try, and a wrong answer file is no fault of the solution's.
  const Problem& problem = solution.problem();
  failure.answer_file_looks_wrong = contradicts_reference(failure, problem);
  if (failure.test.size.is_beyond_limits || failure.answer_file_looks_wrong) return;

  const auto end = suite.begin() + (first - result.cases.begin());
  failure.earlier.assign(end - failure.outcome.earlier_calls, end);
  shrink_failure(failure, solution, {problem.generator(0), problem.reference(kReferenceSeconds)});
}

std::string time_out_message(const Solution& solution, TestCases ran, const StoppingRule& rule) {
  show_progress("timing plain backtracking");
  const std::optional<double> baseline = solution.problem().time_baseline(
      ran, {solution.program().sanitized}, rule.seconds() / kLeastSlowdown);
  const std::string slowdown =
      baseline ? fmt::format("It is about {:.0f} times as slow as plain backtracking.\n",
                             rule.seconds() / *baseline)
               : "";
  return slowdown + "The run broke " + rule.reason() +
         "; --keep-going lifts that, and --time-limit scales it.";
}

void explain_failures(const Solution& solution, bool explain_all, RunResult& result) {
  std::vector<CaseResult*> failures;
  for (CaseResult& one : result.cases) {
    if (one.outcome.failed()) failures.push_back(&one);
  }
  std::ranges::stable_sort(failures, {}, [](const CaseResult* one) { return one->test.size; });

  const Problem& problem = solution.problem();
  std::vector<CaseResult*> for_hints = failures;
  if (result.counterexample) for_hints.insert(for_hints.begin(), &*result.counterexample);
  result.hints = problem.hints(for_hints, solution.runner());
  if (result.counterexample) explain(*result.counterexample, problem, result.hints);

  // Those that a report shows get a closer look. The others share the time for evidence.
  std::size_t shown = 0;
  const double deadline = now() + kEvidenceSeconds;
  for (CaseResult* failure : failures) {
    check_interrupt();
    const bool is_shown = !failure->test.in_suite && shown < kFailuresShown;
    if (is_shown) {
      ++shown;
      failure->answer_file_looks_wrong = contradicts_reference(*failure, problem);
      if (solution.runner().passes_alone(failure->test, failure->outcome))
        failure->message =
            std::string("\n\nThis case passes alone, so state is kept between calls.") +
            kKeptStateAdvice;
    }
    if (is_shown || explain_all)
      explain(*failure, problem, result.hints, is_shown ? kEvidenceSeconds : deadline - now());
  }
}

// A case without an answer has neither passed nor failed, so it gives way to a note on what the
// solution answered. Where no other case is left, there can be no verdict, and so it is unusable.
void set_aside_unanswered(const Problem& problem, RunResult& result) {
  const auto is_unanswered = [](const CaseResult& one) {
    return !one.outcome.failed() && !one.test.expected;
  };
  const bool has_others = !std::ranges::all_of(result.cases, is_unanswered);
  for (CaseResult& one : result.cases) {
    if (!is_unanswered(one)) continue;
    one.message = fmt::format("{} has no answer to compare with. The solution gives {}.",
                              printable(one.test.address),
                              shown(problem.actual(one.test, one.outcome.answer)));
    if (has_others) {
      result.warnings.push_back(one.message);
    } else {
      one.outcome.verdict = Verdict::kBAD;
    }
  }
  std::erase_if(result.cases, is_unanswered);
}

}  // namespace

RunResult run_cases(Solution& solution, std::vector<TestCase> cases, const RunRules& rules) {
  std::vector<TestCase> suite, own, unusable;
  ComparisonMode mode;
  for (TestCase& test : cases) {
    if (test.mode.order_is_the_statements) mode = test.mode;
    std::vector<TestCase>& usable = test.in_suite ? suite : own;
    (test.fault.empty() ? usable : unusable).push_back(std::move(test));
  }
  std::ranges::stable_sort(suite, {}, &TestCase::size);
  std::ranges::stable_partition(own,
                                [](const TestCase& test) { return !test.size.is_beyond_limits; });

  RunResult result;
  StoppingRule suite_rule(rules.suite_stops_at_failure,
                          suite_seconds(solution.runner().limits, solution.program().sanitized));
  run_group(solution, suite, suite_rule, rules.keep_going, result);
  take_suites_failure(solution, suite, result);
  if (!result.counterexample && !rules.keep_going && suite_rule.is_out_of_time()) {
    result.verdict = Verdict::kTLE;
    result.message =
        time_out_message(solution, TestCases(suite).first(result.cases.size()), suite_rule);
  }

  StoppingRule own_rule(false, std::nullopt);
  run_group(solution, own, own_rule, rules.keep_going, result);
  if (!result.cases.empty()) explain_failures(solution, rules.explain_all, result);
  describe(solution, result.leading_failure() == nullptr, mode, result);

  for (const TestCase& test : unusable) result.cases.push_back({test, {Verdict::kBAD}, test.fault});
  std::ranges::sort(result.cases, {}, [](const CaseResult& one) { return one.test.index; });
  set_aside_unanswered(solution.problem(), result);

  const auto failed = std::ranges::find_if(result.cases, &Outcome::failed, &CaseResult::outcome);
  if (failed != result.cases.end())
    result.verdict = result.counterexample.value_or(*failed).outcome.verdict;
  return result;
}

const CaseResult* RunResult::leading_failure() const {
  if (counterexample) return &*counterexample;

  const CaseResult* smallest = nullptr;
  for (const CaseResult& one : cases) {
    const bool has_failed = one.outcome.failed() && one.outcome.verdict != Verdict::kBAD;
    if (has_failed && (smallest == nullptr || one.test.size < smallest->test.size)) smallest = &one;
  }
  return smallest;
}

}  // namespace wsjudge
