#include "judge/judging/run.h"

#include <algorithm>
#include <stdexcept>

#include "judge/base/text.h"
#include "judge/cli/advice.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/cli/subject.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

RunResult run_file(const fs::path& file, const Options& options, std::vector<fs::path>& headers) {
  Progress progress;
  const Setup setup = setup_of(options).reporting_to(progress);
  RunResult result = {.solution = file};
  try {
    result = judge_subject(load_subject(file, options, setup), options, progress);
  } catch (const CompileError& error) {
    result.compile_error = error.what();
  }
  for (std::string& note : notes_on_solution(options)) result.warnings.push_back(std::move(note));
  for (const fs::path& header : result.headers) {
    if (std::ranges::count(headers, header) == 0) headers.push_back(header);
  }
  return result;
}

// One file that cannot be judged does not keep the others from it.
int run_several(const Options& options, std::vector<fs::path>& headers) {
  int status = 0;
  std::vector<TableRow> rows;
  for (const fs::path& file : options.solutions) {
    TableRow row = {{.solution = file}};
    try {
      row.result = run_file(file, options, headers);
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

}  // namespace

RunResult judge_subject(const Subject& subject, const Options& options, Status& status) {
  const std::vector<FoundCase> cases = load_cases(case_sources(subject, options), *subject.problem);
  Attempt attempt(*subject.problem, *subject.submission, options.limits);
  RunResult result = run_cases(
      attempt, cases, {.keep_going = options.keep_going, .explain_all = options.json}, status);
  result.method = subject.method();
  result.is_word_search = subject.is_word_search;
  return result;
}

int run_command(const Options& options, std::vector<fs::path>& headers) {
  if (options.solutions.size() > 1) return run_several(options, headers);
  const RunResult result = run_file(solution_files(options)[0], options, headers);
  if (options.json) {
    print_json(result);
    return result.exit_status();
  }
  print_text(result, options.verbose);
  if (const CaseResult* const smallest = result.smallest_failure()) {
    print_lines(
        "\nThe smallest failure is " + printable(smallest->found.name) + ".\n" +
        debug_advice(options, result.solution, smallest->found.address(), smallest->by_sanitizer));
  }
  return result.exit_status();
}

}  // namespace wsjudge
