#include "judge/judging/run.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/base/clock.h"
#include "judge/base/signals.h"
#include "judge/base/text.h"
#include "judge/judging/run_order.h"
#include "judge/judging/stopping_rule.h"

namespace wsjudge {
namespace {

constexpr std::size_t kFailuresShown = 3;
constexpr double kExplainSeconds = 0.5;  // For all of them together.
constexpr double kLeastSlowdown = 2;     // A smaller one is not worth the wait to measure it.

// A case that has run.
struct Trial {
  const FoundCase* found;
  Outcome outcome;
  std::string message;
  bool answer_file_looks_wrong = false;

  const TestCase& test() const { return *found->test; }
};

// The kit's suite, or the user's own cases. Each has its own stopping rule, so that neither keeps
// the other from running.
struct CaseGroup {
  RunOrder order;
  StoppingRule rule;
  std::vector<Trial> trials;  // For as much of the order as has run.

  bool has_stopped() const { return trials.size() < order.size(); }

  std::vector<const Test*> tests() const {
    std::vector<const Test*> all;
    all.reserve(order.size());
    for (const FoundCase* found : order) all.push_back(found->test.get());
    return all;
  }
};

void run_group(Attempt& attempt, CaseGroup& group, bool keep_going, Status& status) {
  const std::vector<const Test*> tests = group.tests();
  std::vector<Trial>& trials = group.trials;
  const auto progress = [&] {
    return fmt::format("judging: {} of {}", trials.size(), count_of(tests.size(), "case"));
  };
  if (!tests.empty()) status.show(progress());
  const auto may_go_on = [&] { return keep_going || group.rule.reason().empty(); };
  double last_outcome_at = now();
  while (trials.size() < tests.size() && may_go_on()) {
    attempt.run_process(Tests(tests).subspan(trials.size()), [&](std::size_t, Outcome& outcome) {
      group.rule.count(outcome, now() - last_outcome_at);
      last_outcome_at = now();
      trials.push_back({group.order[trials.size()], std::move(outcome)});
      status.update(progress);
      return may_go_on();
    });
  }
}

// Those to explain, most telling first: the smallest of each verdict, then the rest by size.
std::vector<Trial*> pick_failures(CaseGroup& group, bool all) {
  std::vector<Trial*> failures;
  for (Trial& trial : group.trials) {
    if (trial.outcome.failed()) failures.push_back(&trial);
  }
  std::ranges::stable_sort(failures, {}, [](const Trial* trial) { return trial->test().size(); });
  std::set<Verdict> verdicts;
  std::vector<Trial*> picked;
  std::vector<Trial*> rest;
  for (Trial* trial : failures) {
    const bool first_of_its_verdict = verdicts.insert(trial->outcome.verdict).second;
    (first_of_its_verdict ? picked : rest).push_back(trial);
  }
  picked.insert(picked.end(), rest.begin(), rest.end());
  if (!all && picked.size() > kFailuresShown) picked.resize(kFailuresShown);
  return picked;
}

bool contradicts_reference(const TestCase& test, const CaseMaker* maker) {
  const Value answer = maker != nullptr ? maker->reference->answer(test.inputs()) : nullptr;
  return answer && test.bound().expected && *answer != test.expected();
}

void explain_failures(const Runner& runner, const std::vector<Trial*>& failures,
                      const CaseMaker* maker, const std::vector<Hint>& hints) {
  const std::vector<Hint> no_hints;
  double deadline = now() + kExplainSeconds;
  std::set<Verdict> tried_alone;
  for (std::size_t i = 0; i < failures.size(); ++i) {
    check_interrupt();
    Trial& trial = *failures[i];
    const Outcome& outcome = trial.outcome;
    const double seconds_left = deadline - now();
    const bool can_check = trial.test().within_limits() || seconds_left > 0;
    trial.answer_file_looks_wrong =
        outcome.answered() && can_check && contradicts_reference(trial.test(), maker);
    trial.message = explain_with_hints(
        trial.test(), outcome, trial.answer_file_looks_wrong ? no_hints : hints, seconds_left);

    // The first of each verdict is always tried alone, and a few others while they are quick.
    const double before = now();
    const bool first = tried_alone.insert(outcome.verdict).second;
    const bool affordable = i < kFailuresShown && before + outcome.seconds < deadline;
    if ((first || affordable) && runner.passes_alone(trial.test(), outcome)) {
      trial.message += "\n\nThis case passes alone, so state is kept between calls.\n";
      trial.message += kKeptStateAdvice;
    }
    if (first) deadline += now() - before;
  }
}

std::optional<SuiteFailure> shrink_suite_failure(const Attempt& attempt, const CaseGroup& suite,
                                                 const CaseMaker* maker, Status& status) {
  const std::vector<Trial>& trials = suite.trials;
  const auto first =
      std::ranges::find_if(trials, [](const Trial& trial) { return trial.outcome.failed(); });
  if (first == trials.end()) return std::nullopt;
  const FoundCase& origin = *first->found;
  // A large board has too many steps to try, and a wrong answer file is no fault of the solution's.
  if (!origin.test->within_limits() || contradicts_reference(*origin.test, maker))
    return SuiteFailure{origin, {{origin.test}, first->outcome}};

  status.show("shrinking a failure");
  Calls calls;
  for (auto call = first - first->outcome.earlier_calls; call <= first; ++call)
    calls.push_back(call->found->test);
  const Runner runner = attempt.runner_for(first->outcome);
  return SuiteFailure{origin, shrink_failure(runner, *maker, calls, first->outcome)};
}

SuiteTimeOut measure_slowdown(const CaseGroup& group, const Suite& suite, double limit_seconds) {
  const std::vector<const Test*> tests = group.tests();
  const double seconds = group.rule.seconds();
  const std::optional<double> baseline =
      suite.time_baseline(Tests(tests).first(group.trials.size()), seconds / kLeastSlowdown);
  return {limit_seconds, baseline ? std::optional(seconds / *baseline) : std::nullopt};
}

std::vector<Hint> hints_for(const Attempt& attempt, const CaseGroup& suite, const CaseGroup& own,
                            const std::optional<SuiteFailure>& failure) {
  std::vector<Call> calls;
  for (const CaseGroup* group : {&suite, &own}) {
    for (const Trial& trial : group->trials) {
      if (trial.test().bound().expected) calls.push_back({&trial.test(), &trial.outcome});
    }
  }
  if (failure) {
    const Counterexample& found = failure->counterexample;
    calls.push_back({&found.failing_case(), &found.outcome});
  }
  return attempt.hints(calls);
}

CaseResult result_of(const Trial& trial, bool in_suite) {
  const Outcome& outcome = trial.outcome;
  return {.found = *trial.found,
          .verdict = outcome.verdict,
          .in_suite = in_suite,
          .answer = outcome.answered() ? std::optional(outcome.answer) : std::nullopt,
          .seconds = outcome.seconds,
          .cause = outcome.cause,
          .message = trial.message,
          .by_sanitizer = outcome.by_sanitizer,
          .answer_file_looks_wrong = trial.answer_file_looks_wrong};
}

// Puts the cases back in the order of their files.
void collect_cases(const std::vector<FoundCase>& cases, const CaseGroup& suite,
                   const CaseGroup& own, RunResult& result) {
  std::vector<std::optional<CaseResult>> results(cases.size());
  for (const CaseGroup* group : {&suite, &own}) {
    for (const Trial& trial : group->trials) {
      results[trial.found - cases.data()] = result_of(trial, group == &suite);
      result.peak_bytes = std::max<std::size_t>(result.peak_bytes, trial.outcome.usage.peak_bytes);
    }
    if (group->has_stopped()) result.stopped = group->rule.reason();
  }
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (!cases[i].test) {
      result.cases.push_back(
          {.found = cases[i], .verdict = Verdict::kBAD, .message = cases[i].fault});
    } else if (std::optional<CaseResult>& one = results[i]) {
      result.cases.push_back(std::move(*one));
    } else {
      ++result.not_run;
    }
  }
}

// A case without an answer has neither passed nor failed, so it gives way to a note on what the
// solution answered. Where no other case is left, there can be no verdict, and so it is unusable.
void set_aside_unanswered(RunResult& result) {
  const auto is_unanswered = [](const CaseResult& one) {
    return one.verdict == Verdict::kAC && !one.found.test->bound().expected;
  };
  const bool has_others = !std::ranges::all_of(result.cases, is_unanswered);
  std::vector<std::string> notes;
  for (CaseResult& one : result.cases) {
    if (!is_unanswered(one)) continue;
    one.message =
        fmt::format("{} has no answer to compare with. The solution gives {}.",
                    printable(one.found.address()), shown(one.found.test->actual(*one.answer)));
    if (has_others) {
      notes.push_back(one.message);
    } else {
      one.verdict = Verdict::kBAD;
    }
  }
  std::erase_if(result.cases, is_unanswered);
  result.warnings.insert(result.warnings.begin(), notes.begin(), notes.end());
}

std::vector<std::string> warnings_for(const Attempt& attempt, const RunResult& result) {
  std::vector<std::string> warnings = attempt.warnings(result.smallest_failure() == nullptr);
  const auto order_is_free = [](const CaseResult& one) {
    return one.found.test && one.found.test->leeway().order_is_the_statements;
  };
  if (std::ranges::any_of(result.cases, order_is_free)) warnings.emplace_back(kAnyOrderNote);
  return warnings;
}

}  // namespace

RunResult run_cases(Attempt& attempt, const std::vector<FoundCase>& cases, const RunRules& rules,
                    Status& status) {
  RunOrder suite_cases;
  RunOrder own_cases;
  for (const FoundCase& found : cases) {
    if (!found.test) continue;
    (rules.suite.files.contains(found.file) ? suite_cases : own_cases).push_back(&found);
  }
  const Program& program = attempt.program();
  const double suite_limit = suite_seconds(attempt.runner().limits, program.sanitized);
  CaseGroup suite = {smallest_first(suite_cases, rules.suite.sequences),
                     {rules.suite_stops_at_failure, suite_limit}};
  CaseGroup own = {in_given_order(own_cases), {false, std::nullopt}};
  run_group(attempt, suite, rules.keep_going, status);
  run_group(attempt, own, rules.keep_going, status);

  RunResult result = {.solution = program.source};
  if (suite.trials.empty() && own.trials.empty()) {
    collect_cases(cases, suite, own, result);
    return result;
  }
  result.suite_failure = shrink_suite_failure(attempt, suite, rules.maker, status);
  result.hints = hints_for(attempt, suite, own, result.suite_failure);
  if (std::optional<SuiteFailure>& failure = result.suite_failure) {
    failure->message = explain_counterexample(failure->counterexample, result.hints);
  } else if (suite.rule.is_out_of_time() && !rules.keep_going) {
    result.suite_time_out = measure_slowdown(suite, rules.suite, suite_limit);
  }
  if (rules.explain_all)
    explain_failures(attempt.runner(), pick_failures(suite, true), rules.maker, result.hints);
  explain_failures(attempt.runner(), pick_failures(own, rules.explain_all), rules.maker,
                   result.hints);

  collect_cases(cases, suite, own, result);
  result.warnings = warnings_for(attempt, result);
  set_aside_unanswered(result);
  result.sanitized = program.sanitized;
  result.compiler = program.compiler;
  return result;
}

Verdict RunResult::verdict() const {
  if (!compile_error.empty()) return Verdict::kCE;
  Verdict beyond_limits = Verdict::kAC;
  if (suite_failure) {
    const Verdict of_suite = suite_failure->counterexample.outcome.verdict;
    if (suite_failure->origin.test->within_limits()) return of_suite;
    beyond_limits = of_suite;
  }
  for (const CaseResult& one : cases) {
    if (one.verdict == Verdict::kAC) continue;
    if (!one.found.test || one.found.test->within_limits()) return one.verdict;
    if (beyond_limits == Verdict::kAC) beyond_limits = one.verdict;
  }
  return suite_time_out ? Verdict::kTLE : beyond_limits;
}

int RunResult::exit_status() const {
  if (count(Verdict::kBAD) != 0) return 2;
  return verdict() == Verdict::kAC ? 0 : 1;
}

std::size_t RunResult::count(Verdict verdict) const {
  return std::ranges::count(cases, verdict, &CaseResult::verdict);
}

double RunResult::seconds() const {
  double sum = 0;
  for (const CaseResult& one : cases) sum += one.seconds;
  return sum;
}

const CaseResult* RunResult::smallest_failure() const {
  const CaseResult* smallest = nullptr;
  for (const CaseResult& one : cases) {
    if (one.verdict == Verdict::kAC || one.verdict == Verdict::kBAD) continue;
    if (smallest == nullptr || one.found.test->size() < smallest->found.test->size())
      smallest = &one;
  }
  return smallest;
}

}  // namespace wsjudge
