// The commands `run` and `speed`.
#include <fmt/format.h>

#include "judge/base/terminal.h"
#include "judge/cli/advice.h"
#include "judge/cli/load.h"
#include "judge/judging/load_cases.h"
#include "judge/judging/run.h"
#include "judge/report/report.h"
#include "judge/word_search/speed/ladder.h"

namespace wsjudge {
namespace {

// With a ladder, a solution that passes is timed too. One file that cannot be judged does not keep
// the others from it.
RunResult judge_file(const fs::path& file, const Paths& paths, const RunArguments& arguments,
                     Ladder* ladder) try {
  Solution solution = load_solution(file, arguments.flags);
  const Problem& problem = solution.problem();
  if (ladder != nullptr && problem.suite.empty()) {
    throw std::runtime_error(fmt::format(
        "{}: speed only times Word Search's exist(board, word), and this file has `{}`.",
        file.string(), problem.name()));
  }

  // A table compares counts of passed cases, which one early failure must not decide.
  const RunRules rules = {.keep_going = arguments.keep_going,
                          .suite_stops_at_failure = paths.solutions.size() == 1,
                          .explain_all = arguments.json || arguments.verbose};
  const CaseFiles files = case_files(solution, paths, arguments.all);
  RunResult result = run_cases(solution, load_cases(files.sources, problem), rules);
  if (!files.note.empty()) result.warnings.insert(result.warnings.begin(), files.note);

  if (ladder != nullptr && result.verdict == Verdict::kAC) ladder->place(solution, result);
  return result;
} catch (const CompileError& error) {
  return {{Verdict::kCE, file, error.what()}};
} catch (const std::runtime_error& error) {
  print_note(error.what());
  return {{Verdict::kBAD, file, error.what()}};
}

void print_report(const RunResult& result, const RunArguments& arguments) {
  print_text(result, arguments.verbose);
  const CaseResult* const failure = result.leading_failure();
  if (failure == nullptr) return;

  print_lines(result.counterexample ? "\n"
                                    : "\nThe smallest failure is " + failure->test.name + '.');
  advise_trace(result.solution, *failure, arguments.flags);
}

int judge_files(const Paths& paths, const RunArguments& arguments, Ladder* ladder) {
  int status = 0;
  std::vector<RunResult> results;
  for (const fs::path& file : paths.solutions) {
    const RunResult& result = results.emplace_back(judge_file(file, paths, arguments, ladder));
    status = std::max(status, result.exit_status());
    if (!arguments.json) continue;
    if (ladder != nullptr) {
      print_speed_json(result);
    } else {
      print_json(result);
    }
  }

  if (arguments.json) return status;
  if (results.size() == 1) {
    print_report(results[0], arguments);
  } else {
    print_table(results);
  }
  return status;
}

}  // namespace

int run_command(const RunArguments& arguments) {
  return judge_files(resolve_paths(arguments.paths, arguments.solution, {arguments.flags.checker}),
                     arguments, nullptr);
}

int speed_command(const RunArguments& arguments) {
  const Paths paths = resolve_paths(arguments.paths, {}, {});
  if (paths.names_cases)
    throw std::runtime_error(paths.roots[0].path.string() +
                             " is not a C++ file; speed makes its own cases");

  Ladder ladder;
  return judge_files({paths.solutions}, arguments, &ladder);
}

}  // namespace wsjudge
