#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "judge/base/clock.h"
#include "judge/base/signals.h"
#include "judge/base/text.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/report/report.h"
#include "judge/word_search/explain.h"
#include "judge/word_search/harness.h"

namespace wsjudge {
namespace {

constexpr std::size_t kFewFailures = 5;    // Up to this many are all shown.
constexpr std::size_t kSmallestShown = 3;  // Of more, only these.
constexpr double kExplainSeconds = 0.5;    // For all of them together.

// A readable case, and its place in the report.
struct Trial {
  WrittenCase written;
  std::size_t index = 0;

  Test test() const { return test_for(written.to_case(), *written.answer); }
};

std::vector<Trial> load_trials(const Options& options, std::vector<CaseReport>& reports) {
  std::vector<Trial> trials;
  const std::vector<CaseRoot> roots = case_roots(options);
  for (const CaseSource& source : find_cases(roots)) {
    CaseReport report = {.name = source.name, .file = source.input};
    std::vector<WrittenCase> cases;
    try {
      cases = load_cases(source);
    } catch (const std::runtime_error& error) {
      report.verdict = Verdict::kBAD;
      report.message = printable(error.what());
      reports.push_back(report);
    }
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (cases.size() > 1) {
        report.name = fmt::format("{}#{}", source.name, i + 1);
        report.line = cases[i].place.line;
      }
      report.expected = answer_form(*cases[i].answer);
      trials.push_back({std::move(cases[i]), reports.size()});
      reports.push_back(report);
    }
  }
  if (reports.empty()) {
    throw std::runtime_error(
        fmt::format("no cases found in {}: a case is NAME.in with NAME.out, or a .txt file",
                    roots.size() == 1 ? roots[0].path.string() : "these folders"));
  }
  return trials;
}

// Those to explain, most telling first: the smallest of each verdict, then the rest by size.
std::vector<std::size_t> pick_failures(const std::vector<Trial>& trials,
                                       const std::vector<Outcome>& outcomes, bool all) {
  std::vector<std::size_t> failures;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    if (outcomes[i].failed()) failures.push_back(i);
  }
  std::ranges::stable_sort(failures, {}, [&](std::size_t i) { return trials[i].written.size(); });
  std::set<Verdict> verdicts;
  std::vector<std::size_t> picked;
  std::vector<std::size_t> rest;
  for (const std::size_t i : failures) {
    (verdicts.insert(outcomes[i].verdict).second ? picked : rest).push_back(i);
  }
  picked.insert(picked.end(), rest.begin(), rest.end());
  if (!all && picked.size() > kFewFailures)
    picked.resize(std::max(kSmallestShown, verdicts.size()));
  return picked;
}

void explain_failures(const Runner& runner, const std::vector<Trial>& trials,
                      const std::vector<Outcome>& outcomes, bool all,
                      std::vector<CaseReport>& reports) {
  double deadline = now() + kExplainSeconds;
  std::set<Verdict> rerun;
  for (const std::size_t i : pick_failures(trials, outcomes, all)) {
    check_interrupt();
    const Outcome& outcome = outcomes[i];
    const WrittenCase& written = trials[i].written;
    std::string& message = reports[trials[i].index].message;
    message = explain_failure(written.to_case(), *written.answer, outcome, deadline - now());

    // The first of each verdict is always tried alone, and others while they are quick.
    const double before = now();
    const bool first = rerun.insert(outcome.verdict).second;
    if ((first || before + outcome.seconds < deadline) &&
        runner.passes_alone(trials[i].test(), outcome)) {
      message += "\n\nThis case passes alone, so state is kept between calls.\n";
      message += kKeptStateAdvice;
    }
    if (first) deadline += now() - before;
    message += prints_section(outcome);
  }
}

void judge(const Runner& runner, const std::vector<Trial>& trials, const Options& options,
           Progress& progress, RunReport& report) {
  const auto status = [&](std::size_t done) {
    return fmt::format("judging: {} of {}", done, count_of(trials.size(), "case"));
  };
  progress.show(status(0));
  const std::vector<Outcome> outcomes = runner.run_all(
      trials.size(), [&](std::size_t i) { return trials[i].test(); },
      [&](std::size_t done) { progress.update([&] { return status(done); }); });
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    CaseReport& c = report.cases[trials[i].index];
    c.verdict = outcomes[i].verdict;
    c.actual = outcomes[i].answer;
    c.seconds = outcomes[i].seconds;
  }
  explain_failures(runner, trials, outcomes, options.json, report.cases);
  report.not_run -= outcomes.size();
}

// The cases that did not run are the last readable ones.
void drop_not_run(RunReport& report) {
  std::vector<CaseReport>& cases = report.cases;
  auto first = cases.end();
  for (std::size_t left = report.not_run; left > 0;) left -= (--first)->verdict != Verdict::kBAD;
  cases.erase(std::remove_if(first, cases.end(),
                             [](const CaseReport& c) { return c.verdict != Verdict::kBAD; }),
              cases.end());
}

}  // namespace

int run_command(const Options& options, std::vector<fs::path>& headers) {
  RunReport report = {.solution = solution_file(options)};
  const std::vector<Trial> trials = load_trials(options, report.cases);
  report.not_run = trials.size();
  try {
    if (!trials.empty()) {
      Progress progress;
      const Cache cache(Cache::default_folder());
      const Program program = compile_solution(cache, options, progress);
      headers = program.headers;
      judge(Runner(program, options.limits), trials, options, progress, report);
    }
  } catch (const CompileError& error) {
    report.compile_error = error.what();
  }
  drop_not_run(report);
  if (options.json) {
    print_json(report);
  } else {
    print_text(report, options.verbose);
  }
  return report.exit_status();
}

}  // namespace wsjudge
