#include "judge/cli/advice.h"

#include <fmt/format.h>

#include "judge/base/terminal.h"
#include "judge/base/text.h"

namespace wsjudge {

void advise_trace(const std::string& solution, const CaseResult& failure,
                  const SolutionFlags& flags) {
  const TestCase& test = failure.test;
  std::string the_case = test.address;
  if (the_case.empty() || (test.in_suite && !test.size.is_beyond_limits)) {
    the_case = "Input:";
    for (const Value& input : test.inputs) the_case += ' ' + ascii_line(*input);
    the_case += " Output: " + ascii_line(*test.expected);
  }

  std::string command = fmt::format("{} trace {} {}", shell_word(program_name),
                                    shell_word(solution), shell_word(the_case));
  if (!flags.method.empty()) command += " --method " + shell_word(flags.method);
  if (!flags.checker.empty()) command += " --checker " + shell_word(flags.checker);
  if (test.mode.order == Order::kAny) command += " --any-order";
  if (test.mode.order == Order::kAnyWithin) command += " --any-order-within";
  if (failure.outcome.by_sanitizer) command += " --sanitize";

  const std::string on_one_line = "See its calls:  " + command;
  print_lines(columns_of(on_one_line) <= screen_columns() ? on_one_line
                                                          : "See its calls:\n" + command);
}

}  // namespace wsjudge
