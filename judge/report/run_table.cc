// The part of report.h that prints the table of a run on several solutions.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "judge/base/text.h"
#include "judge/report/prose.h"
#include "judge/report/report.h"
#include "judge/report/table.h"

namespace wsjudge {
namespace {

constexpr std::size_t kRunRemarkBytes = 60;

// Of the failure that gave the run its verdict.
std::string cause_of_verdict(const RunResult& result) {
  const Verdict verdict = result.verdict();
  if (result.suite_failure && result.suite_failure->counterexample.outcome.verdict == verdict)
    return result.suite_failure->counterexample.outcome.cause;
  const auto first = std::ranges::find(result.cases, verdict, &CaseResult::verdict);
  return first == result.cases.end() ? "" : first->cause;
}

// The place from the cause's line "at FILE:LINE: code", and then the cause's first line.
std::string brief_cause(const std::string& solution, const std::string& cause) {
  constexpr std::string_view kAt = "\nat ";
  std::string what = clipped(cause.substr(0, cause.find('\n')), kRunRemarkBytes);
  const std::size_t at = cause.find(kAt);
  if (at == std::string::npos) return what;
  const std::size_t start = at + kAt.size();
  const std::string place = cause.substr(start, cause.find(": ", start) - start);
  return first_line_about(short_path(solution), place) + ": " + what;
}

std::string run_remarks(const TableRow& row) {
  const RunResult& result = row.result;
  std::vector<std::string> remarks;
  const auto doubted = std::ranges::find_if(result.cases, &CaseResult::answer_file_looks_wrong);
  if (doubted != result.cases.end())
    remarks.push_back("the answer file looks wrong for " + doubted->found.name);
  if (result.verdict() == Verdict::kRE)
    remarks.push_back(brief_cause(result.solution, cause_of_verdict(result)));
  if (!result.hints.empty()) remarks.push_back(result.hints[0].kind);
  if (result.suite_time_out && result.suite_time_out->slowdown) {
    remarks.push_back(
        fmt::format("{:.0f} times as slow as backtracking", *result.suite_time_out->slowdown));
  }
  if (!remarks.empty()) return fmt::to_string(fmt::join(remarks, "; "));

  std::string text = row.error + result.compile_error;
  if (text.empty() && !result.warnings.empty()) text = result.warnings[0];
  return clipped(first_line_about(result.solution, text), kRunRemarkBytes);
}

}  // namespace

void print_text(const std::vector<TableRow>& rows) {
  const bool names_functions =
      std::ranges::any_of(rows, [](const TableRow& row) { return !row.result.is_word_search; });
  std::vector<Column> columns = {{"file"}, {"verdict"}, {"passed", true}, {"time", true}, {"hint"}};
  if (names_functions) columns.insert(columns.end() - 1, {"function"});

  std::vector<std::vector<std::string>> cells;
  for (const TableRow& row : rows) {
    const RunResult& result = row.result;
    const bool ran = !result.compiler.empty();
    std::vector<std::string> line = {
        result.solution, name_of(row.error.empty() ? result.verdict() : Verdict::kBAD),
        ran ? passed_cell(result.count(Verdict::kAC), result.total(), result.not_run) : "-",
        ran ? duration(result.seconds()) : "-"};
    if (names_functions) line.push_back(result.method.empty() ? "-" : result.method);
    line.push_back(run_remarks(row));
    cells.push_back(std::move(line));
  }
  print_table(columns, std::move(cells));
}

}  // namespace wsjudge
