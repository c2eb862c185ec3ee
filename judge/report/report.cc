#include "judge/report/report.h"

#include <algorithm>

#include "judge/base/text.h"

namespace wsjudge {

Verdict RunReport::verdict() const {
  if (!compile_error.empty()) return Verdict::kCE;
  const auto failed = std::ranges::find_if(
      cases, [](const CaseReport& report) { return report.verdict != Verdict::kAC; });
  return failed == cases.end() ? Verdict::kAC : failed->verdict;
}

int RunReport::exit_status() const {
  if (std::ranges::count(cases, Verdict::kBAD, &CaseReport::verdict) != 0) return 2;
  return verdict() == Verdict::kAC ? 0 : 1;
}

std::string prints_section(const Outcome& outcome) {
  std::string text = outcome.prints.empty() ? "" : "\n\nIt printed:";
  for (const std::string_view line : lines_of(outcome.prints)) text.append("\n| ").append(line);
  return text;
}

}  // namespace wsjudge
