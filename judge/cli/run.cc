#include "judge/cli/run.h"

#include <algorithm>
#include <stdexcept>

#include "judge/base/text.h"
#include "judge/cli/advice.h"
#include "judge/cli/kit.h"
#include "judge/cli/suite.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"
#include "judge/word_search/problem.h"

namespace wsjudge {
namespace {

RunResult run_file(const fs::path& file, const Options& options, const HeaderListener& on_headers) {
  Progress progress;
  const Setup setup = setup_of(options).reporting_to(progress);
  RunResult result = {.solution = file};
  try {
    result = judge_subject(load_subject(file, options, setup), options, progress, on_headers);
  } catch (const CompileError& error) {
    result.compile_error = error.what();
  }
  for (std::string& note : notes_on_solution(options)) result.warnings.push_back(std::move(note));
  return result;
}

// One file that cannot be judged does not keep the others from it.
int run_several(const Options& options, const HeaderListener& on_headers) {
  int status = 0;
  std::vector<TableRow> rows;
  for (const fs::path& file : options.solutions) {
    TableRow row = {{.solution = file}};
    try {
      row.result = run_file(file, options, on_headers);
      status = std::max(status, row.result.exit_status());
      if (options.json) print_json(row.result);
    } catch (const std::runtime_error& error) {
      row.error = error.what();
      status = 2;
      print_error(row.error, options.json, file);
    }
    if (!options.json) rows.push_back(std::move(row));
  }
  if (!options.json) print_text(rows);
  return status;
}

// The command that traces the failure that the report leads with, or "".
std::string closing_advice(const RunResult& result, const Options& options) {
  if (const std::optional<SuiteFailure>& failure = result.suite_failure) {
    const Counterexample& found = failure->counterexample;
    const std::string written = case_as_argument(found.failing_case());
    const std::string address = failure->origin.address();
    const bool address_serves = !failure->is_shrunk() && address.size() < written.size();
    const std::string& the_case = address_serves ? address : written;
    return '\n' + trace_advice(options, result.solution, the_case, found.outcome.by_sanitizer);
  }
  const CaseResult* const smallest = result.smallest_failure();
  if (smallest == nullptr) return "";
  return "\nThe smallest failure is " + printable(smallest->found.name) + ".\n" +
         trace_advice(options, result.solution, smallest->found.address(), smallest->by_sanitizer);
}

}  // namespace

RunResult judge_subject(const Subject& subject, const Options& options, Status& status,
                        const HeaderListener& on_headers) {
  const std::vector<CaseSource> sources = case_sources(subject, options);
  const std::vector<FoundCase> cases = load_cases(sources, *subject.problem);
  Attempt attempt(*subject.problem, *subject.submission, options.limits);
  if (on_headers) on_headers(attempt.program().headers);

  // A table compares counts of passed cases, which one early failure must not decide.
  RunRules rules = {.keep_going = options.keep_going,
                    .suite_stops_at_failure = options.solutions.size() <= 1,
                    .explain_all = options.json || options.verbose};
  CaseMaker maker = {.problem = *subject.problem};
  if (subject.is_word_search) {
    maker.generator = make_word_search_generator(0);  // Only its steps to smaller cases are used.
    maker.reference = make_word_search_reference();
    rules.maker = &maker;
    rules.suite = suite_among(sources, options, status);
  }
  RunResult result = run_cases(attempt, cases, rules, status);
  result.method = subject.method();
  result.is_word_search = subject.is_word_search;
  const std::string unread = unread_files_note(options);
  if (!unread.empty()) result.warnings.insert(result.warnings.begin(), unread);
  return result;
}

int run_command(const Options& options, const HeaderListener& on_headers) {
  if (options.solutions.size() > 1) return run_several(options, on_headers);
  const RunResult result = run_file(solution_files(options)[0], options, on_headers);
  if (options.json) {
    print_json(result);
    return result.exit_status();
  }
  print_text(result, options.verbose);
  print_lines(closing_advice(result, options));
  return result.exit_status();
}

}  // namespace wsjudge
