// The part of report.h that prints what `speed` found, for people.
#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.h"
#include "judge/report/prose.h"
#include "judge/report/report.h"
#include "judge/report/table.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

constexpr std::size_t kNameColumns = 14;
constexpr std::size_t kCellColumns = 16;
constexpr std::size_t kLongestBar = 5;
constexpr double kSecondMarkSeconds = 1e-4;

// One mark, and one more for each factor of ten.
std::string bar_for(double seconds) {
  std::string bar = "#";
  double next_mark = kSecondMarkSeconds;
  while (seconds >= next_mark && bar.size() < kLongestBar) {
    bar += '#';
    next_mark *= 10;
  }
  return bar;
}

std::string time_or_more(double seconds, bool is_more) {
  return is_more ? fmt::format("> {:.0f} ms", seconds * 1000) : duration(seconds);
}

std::string cell_for(const Timing& timing) {
  const bool stopped = timing.verdict == Verdict::kTLE;
  if (timing.verdict == Verdict::kWA) return "wrong answer";
  if (timing.verdict == Verdict::kMLE) return "out of memory";
  if (timing.verdict == Verdict::kRE) return "crashed";
  return fmt::format("{:<{}} {:>8}", bar_for(timing.seconds), kLongestBar,
                     time_or_more(timing.seconds, stopped));
}

void print_cells(const std::string& name, const std::vector<Timing>& timings,
                 std::string (*cell)(const Timing&)) {
  std::string line = fmt::format("{:<{}}  ", name, kNameColumns);
  for (const Timing& timing : timings) line += fmt::format("{:<{}}", cell(timing), kCellColumns);
  print_lines(line.substr(0, line.find_last_not_of(' ') + 1));
}

void print_bars(const SpeedResult& result) {
  print_cells("", result.timings, [](const Timing& timing) { return timing.family; });
  for (const Rung& rung : result.ladder) print_cells(rung.level, rung.timings, cell_for);
  const std::string name = printable(fs::path(result.solution).filename().string());
  print_cells(name.size() <= kNameColumns ? name : "your file", result.timings, cell_for);
  print_wrapped("\nProcessor time for each family of inputs. One # more is ten times as long.\n\n");
}

void print_next_idea(const NextIdea& idea) {
  print_lines("\nNext idea: " + idea.name + '.');
  print_lines(idea.picture + "\n\n", kIndent);
  print_wrapped(idea.text, kIndent);
  print_lines(fmt::format("\nRead \"{}\" in {}", idea.section, printable(idea.manual)));
}

std::string time_within_limits(const std::vector<Timing>& timings) {
  if (timings.empty()) return "-";
  double seconds = 0;
  bool stopped = false;
  for (const Timing& timing : timings) {
    if (!timing.within_limits) continue;
    seconds += timing.seconds;
    if (timing.verdict == Verdict::kTLE) stopped = true;
  }
  return time_or_more(seconds, stopped);
}

std::string speed_remark(const SpeedResult& result) {
  if (!result.hints.empty()) return result.hints[0].kind;
  if (result.next) return "next: " + result.next->family;
  const bool has_run = result.total != 0;
  return has_run ? "" : first_line_about(result.solution, result.message);
}

}  // namespace

void print_text(const SpeedResult& result) {
  if (result.verdict == Verdict::kCE) {
    print_verdict(result.verdict, result.solution);
  } else {
    if (!result.level.empty()) print_bars(result);
    print_headline(
        result.verdict,
        fmt::format("{}: {} of {} passed{}; {}", result.solution, result.passed,
                    count_of(result.total, "case"),
                    result.not_run == 0 ? "" : fmt::format(", {} not run", result.not_run),
                    result.level.empty() ? "no level" : "level: " + result.level));
  }
  print_wrapped(result.message, kIndent);
  print_hints(result.hints);
  for (const std::string& warning : result.warnings) print_wrapped('\n' + warning, kIndent);
  if (result.next) print_next_idea(*result.next);
}

void print_text(const std::vector<SpeedResult>& results) {
  constexpr std::size_t kRemarkBytes = 24;
  std::vector<std::vector<std::string>> cells;
  cells.reserve(results.size());
  for (const SpeedResult& one : results) {
    cells.push_back({one.solution, name_of(one.verdict),
                     one.total != 0 ? passed_cell(one.passed, one.total, one.not_run) : "-",
                     time_within_limits(one.timings), one.level.empty() ? "-" : one.level,
                     clipped(speed_remark(one), kRemarkBytes)});
  }
  print_table({{"file"}, {"verdict"}, {"passed", true}, {"time", true}, {"level"}, {"hint"}},
              std::move(cells));
}

}  // namespace wsjudge
