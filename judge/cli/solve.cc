#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/cli/pasted.h"
#include "judge/cli/subject.h"
#include "judge/engine/solution_process.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"
#include "judge/word_search/explain.h"
#include "judge/word_search/problem.h"

namespace wsjudge {
namespace {

int solve_with_the_kit(const Options& options) {
  const std::vector<FoundCase> cases = Pasted(options.file).cases_of(word_search_problem());
  int status = 0;
  for (const FoundCase& found : cases) {
    if (&found != cases.data()) print_lines("\n");
    const Evidence evidence = examine(case_of(*found.test), options.solver_seconds);
    if (!evidence.answer) {
      print_lines("unknown: " + solver_out_of_time(options));
      status = 2;
      continue;
    }
    print_lines(answer_form(*evidence.answer));
    if (!found.test->accepts(answer_form(*evidence.answer)))
      print_lines("The answer that came with this case is wrong.");
    print_lines(evidence.text());
  }
  return status;
}

// A line for each case: the answer, or the verdict where there is none.
int solve_with_a_file(const Options& options) {
  const Pasted pasted(options.file);
  Progress progress;
  const Setup setup = setup_of(options).reporting_to(progress);
  const Subject subject = load_subject(options.solutions[0], options, setup);
  Attempt attempt(*subject.problem, *subject.submission, {.seconds = options.solver_seconds});
  progress.show("");

  const std::vector<FoundCase> cases = pasted.cases_of(*subject.problem);
  std::vector<const Test*> tests;
  tests.reserve(cases.size());
  for (const FoundCase& found : cases) tests.push_back(found.test.get());
  int status = 0;
  for (std::size_t done = 0; done < tests.size();) {
    attempt.run_process(Tests(tests).subspan(done), [&](std::size_t, Outcome& outcome) {
      const FoundCase& found = cases[done];
      ++done;
      if (outcome.answered()) {
        print_lines(one_line(found.test->actual(outcome.answer)));
      } else {
        print_lines(name_of(outcome.verdict));
        print_note(found.address() + ": " + outcome.cause);
        status = 1;
      }
      return true;
    });
  }
  return status;
}

}  // namespace

int solve_command(const Options& options) {
  if (options.solutions.empty()) return solve_with_the_kit(options);
  try {
    return solve_with_a_file(options);
  } catch (const CompileError& error) {
    print_compile_error(options.solutions[0], error.what());
    return 1;
  }
}

}  // namespace wsjudge
