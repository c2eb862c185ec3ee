#include "judge/cli/advice.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/report/prose.h"
#include "judge/report/terminal.h"

namespace wsjudge {

std::string case_as_argument(const TestCase& test) {
  const auto in_ascii = [](const Json& value) {
    return value.dump(-1, ' ', true, Json::error_handler_t::replace);
  };
  std::string text = "Input:";
  for (const Value& input : test.inputs()) text += ' ' + in_ascii(*input);
  return text + " Output: " + in_ascii(test.expected());
}

std::string trace_advice(const Options& options, const fs::path& solution,
                         const std::string& the_case, bool needs_sanitizers) {
  std::string command = fmt::format("{} trace {} {}", shell_word(options.program),
                                    shell_word(solution), shell_word(the_case));
  if (!options.method.empty()) command += " --method " + shell_word(options.method);
  if (options.any_order) command += " --any-order";
  if (options.any_order_within) command += " --any-order-within";
  if (!options.checker.empty()) command += " --checker " + shell_word(options.checker);
  if (needs_sanitizers) command += " --sanitize";
  const std::string one_line_advice = "See its calls:  " + command;
  const bool fits = columns_of(one_line_advice) <= screen_columns();
  return fits ? one_line_advice : "See its calls:\n" + command;
}

}  // namespace wsjudge
