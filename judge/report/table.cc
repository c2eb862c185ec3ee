// The part of report.h that prints tables.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/report/report.h"

namespace wsjudge {
namespace {

constexpr std::size_t kRemarkBytes = 70;
constexpr std::size_t kNameColumns = 14;
constexpr std::size_t kLongestBar = 5;
constexpr double kSecondMarkSeconds = 1e-4;

using Row = std::vector<std::string>;

// Each column is as wide as its widest cell. One that is empty below its head is left out.
void print_rows(const std::vector<Row>& rows) {
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < rows[0].size(); ++column) {
    const auto width_of = [&](const Row& row) { return columns_of(printable(row[column])); };
    if (width_of(std::ranges::max(std::span(rows).subspan(1), {}, width_of)) == 0) continue;

    const std::size_t width = width_of(std::ranges::max(rows, {}, width_of));
    for (std::size_t i = 0; i < rows.size(); ++i)
      lines[i] += fmt::format("{:<{}}  ", printable(rows[i][column]), width);
  }
  for (const std::string& line : lines) print_lines(line.substr(0, line.find_last_not_of(' ') + 1));
}

std::string remark_on(const RunResult& result) {
  std::vector<std::string> remarks;
  if (const CaseResult* const failure = result.leading_failure()) {
    const Outcome& outcome = failure->outcome;
    if (failure->answer_file_looks_wrong)
      remarks.push_back("the answer file looks wrong for " + failure->test.name);
    if (outcome.verdict == Verdict::kRE)
      remarks.push_back(outcome.place + ' ' + clipped(outcome.cause, kRemarkBytes));
  }
  if (!result.hints.empty()) remarks.push_back(result.hints[0].kind);
  if (result.next) remarks.push_back("next: " + result.next->family);

  const bool has_only_warnings =
      remarks.empty() && result.message.empty() && !result.warnings.empty();
  const std::string& text = has_only_warnings ? result.warnings[0] : result.message;
  if (!text.empty()) remarks.push_back(clipped(lines_of(text)[0], kRemarkBytes));
  return std::string(trimmed(fmt::to_string(fmt::join(remarks, "; "))));
}

// One mark, and one more for each factor of ten.
std::string bar_for(const Timing& timing) {
  if (timing.verdict == Verdict::kWA) return "wrong answer";
  if (timing.verdict == Verdict::kMLE) return "out of memory";
  if (timing.verdict == Verdict::kRE) return "crashed";

  const double marks =
      std::clamp<double>(2 + std::log10(timing.seconds / kSecondMarkSeconds), 1, kLongestBar);
  const bool was_stopped = timing.verdict == Verdict::kTLE;
  return fmt::format(
      "{:<{}} {:>8}", std::string(static_cast<std::size_t>(marks), '#'), kLongestBar,
      was_stopped ? fmt::format("> {:.0f} ms", timing.seconds * 1000) : duration(timing.seconds));
}

}  // namespace

void print_table(const std::vector<RunResult>& results) {
  std::vector<Row> rows = {{"file", "verdict", "passed", "time", "function", "level", "hint"}};
  for (const RunResult& one : results) {
    // A case that did not run must not be taken for a failure.
    const std::string passed = fmt::format(
        "{}{}/{}", one.not_run == 0 ? "" : "stopped: ", one.count(Verdict::kAC), one.cases.size());
    const bool has_run = !one.cases.empty();
    rows.push_back({one.solution, name_of(one.verdict), has_run ? passed : "-",
                    has_run ? duration(one.seconds) : "-",
                    one.title == one.solution ? "" : one.method, one.rung.level, remark_on(one)});
  }
  print_rows(rows);
}

void print_ladder(const RunResult& result) {
  std::vector<Row> rows = {{""}};
  for (const Timing& timing : result.rung.timings) rows[0].push_back(timing.family);

  const auto add_row = [&](const std::string& name, const Rung& rung) {
    Row& row = rows.emplace_back(1, name);
    for (const Timing& timing : rung.timings) row.push_back(bar_for(timing));
  };
  for (const Rung& rung : result.ladder) add_row(rung.level, rung);
  const std::string name = fs::path(result.solution).filename();
  add_row(name.size() <= kNameColumns ? name : "your file", result.rung);

  print_rows(rows);
  print_wrapped("\nProcessor time for each family of inputs. One # more is ten times as long.\n\n",
                "");
}

}  // namespace wsjudge
