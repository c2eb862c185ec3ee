#include <fmt/format.h>

#include "judge/base/terminal.h"
#include "judge/cli/load.h"
#include "judge/judging/load_cases.h"
#include "judge/word_search/explain.h"
#include "judge/word_search/problem.h"

namespace wsjudge {
namespace {

int solve_with_the_kit(const CaseSource& source, double seconds) {
  int status = 0;
  for (const TestCase& test : load_inputs({source}, *make_word_search_problem())) {
    if (test.index != 0) print_lines("\n");
    const Evidence evidence = examine(case_of(test.inputs), seconds);
    if (!evidence.answer) {
      print_lines(fmt::format(
          "unknown: the kit's solver ran out of time after {} s (--time-limit allows more)",
          seconds));
      status = exit_status_of(Verdict::kBAD);
      continue;
    }

    print_lines(answer_form(*evidence.answer));
    if (test.expected && *test.expected != *evidence.answer)
      print_lines("The answer that came with this case is wrong.");
    print_lines(evidence.text());
  }
  return status;
}

// A line for each case: the answer, or the verdict where there is none.
int solve_with_a_file(const CaseSource& source, Solution solution) {
  const std::vector<TestCase> cases = load_inputs({source}, solution.problem());
  int status = 0;
  for (std::size_t done = 0; done < cases.size();) {
    solution.run_process(TestCases(cases).subspan(done), [&](std::size_t, const Outcome& outcome) {
      const TestCase& test = cases[done];
      ++done;
      if (outcome.answered()) {
        print_lines(one_line(solution.problem().actual(test, outcome.answer)));
      } else {
        print_lines(name_of(outcome.verdict));
        print_note(test.address + ": " + outcome.full_cause());
        status = exit_status_of(outcome.verdict);
      }
      return true;
    });
  }
  return status;
}

}  // namespace

int solve_command(const SolveArguments& arguments) {
  const Arguments& paths = arguments.paths;
  if (paths.size() > 2) throw std::runtime_error('"' + paths[2] + "\" is one argument too many");
  if (paths.size() == 2 && !is_cpp_file(paths[0]))
    throw std::runtime_error(paths[0] + ": of two files, the first must be the C++ solution");

  const CaseSource source = pasted_source(paths.empty() ? "-" : paths.back());
  if (paths.size() == 2) return solve_with_a_file(source, load_solution(paths[0], arguments.flags));
  return solve_with_the_kit(source, arguments.flags.limits.seconds);
}

}  // namespace wsjudge
