#include "judge/cli/pasted.h"

#include <unistd.h>

#include "judge/base/system.h"
#include "judge/base/text.h"
#include "judge/cli/paths.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

constexpr const char* kStandardInput = "<stdin>";

std::string read_standard_input() {
  if (isatty(STDIN_FILENO) == 0) return read_all(STDIN_FILENO, kStandardInput);
  print_note("Waiting for a case: paste it, then press Enter and Ctrl-D.");
  std::string text = read_all(STDIN_FILENO, kStandardInput);
  const std::vector<std::string_view> lines = lines_of(text);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].size() < terminal_line_bytes()) continue;
    throw ReadError(kStandardInput, {i + 1, terminal_line_bytes()},
                    "the terminal cuts a line here; save the case in a file and name that");
  }
  return text;
}

}  // namespace

Pasted::Pasted(const std::string& address) {
  if (address == "-") {
    source_.input = kStandardInput;
    texts_.input = {kStandardInput, read_standard_input()};
    return;
  }
  const CaseRoot root = require_case(address, {});
  source_.input = root.path;
  if (root.pick) source_.picks = {*root.pick};
  texts_.input = {root.path, read_file(root.path)};
}

std::vector<FoundCase> Pasted::cases_of(const Problem& problem) const {
  std::vector<FoundCase> cases = picked_cases(source_, problem.read(texts_, Answers::kOptional));
  require_usable(cases);
  return cases;
}

}  // namespace wsjudge
