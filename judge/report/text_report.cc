// The part of report.h that prints for people.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "judge/base/text.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

constexpr std::string_view kIndent = "    ";

std::string duration(double seconds) {
  if (seconds < 1e-6) return "<0.001 ms";
  if (seconds >= 1) return fmt::format("{:.2f} s", seconds);
  return fmt::format("{:.{}f} ms", seconds * 1000, seconds < 0.001 ? 3 : 1);
}

void print_case(const CaseReport& c) {
  std::string title = c.name;
  if (c.verdict != Verdict::kAC && c.verdict != Verdict::kBAD) {
    title += c.line == 0 ? fmt::format("  ({})", c.file) : fmt::format("  ({}:{})", c.file, c.line);
  }
  if (c.verdict != Verdict::kBAD) title += "  " + duration(c.seconds);
  print_verdict(c.verdict, title);
  if (!c.message.empty()) print_lines(c.message + "\n\n", kIndent);
}

void print_summary(const RunReport& report, bool verbose) {
  std::map<Verdict, std::size_t> counts;
  std::size_t hidden = 0;
  double seconds = 0;
  for (const CaseReport& c : report.cases) {
    ++counts[c.verdict];
    hidden += c.verdict != Verdict::kAC && c.message.empty();
    seconds += c.seconds;
  }
  std::string line = fmt::format("{}: {} of {} passed", report.solution, counts[Verdict::kAC],
                                 count_of(report.cases.size() + report.not_run, "case"));
  for (const auto& [verdict, count] : counts) {
    if (verdict != Verdict::kAC) line += fmt::format(", {} {}", count, name_of(verdict));
  }
  if (report.not_run != 0) line += fmt::format(", {} not run", report.not_run);
  print_verdict(report.verdict(), line);

  if (hidden != 0 && !verbose) {
    print_lines(
        fmt::format("The smallest failures are shown; --verbose lists the other {}.", hidden),
        kIndent);
  }
  if (report.verdict() == Verdict::kAC) {
    const CaseReport& slowest = *std::ranges::max_element(report.cases, {}, &CaseReport::seconds);
    print_lines(fmt::format("{} in all; the slowest was {}, {}", duration(seconds),
                            printable(slowest.name), duration(slowest.seconds)),
                kIndent);
  }
}

}  // namespace

void print_text(const RunReport& report, bool verbose) {
  for (const CaseReport& c : report.cases) {
    if (verbose || !c.message.empty()) print_case(c);
  }
  if (report.compile_error.empty()) {
    print_summary(report, verbose);
  } else {
    print_verdict(Verdict::kCE, report.solution);
    print_lines(report.compile_error, kIndent);
  }
}

void print_text(const StressReport& report) {
  std::string title = report.solution;
  if (report.verdict == Verdict::kAC) {
    title += fmt::format(": no counterexample in {} ({}, seed {})", count_of(report.tried, "case"),
                         duration(report.seconds), report.seed);
  } else if (report.verdict != Verdict::kCE) {
    title += fmt::format(": a counterexample after {} (seed {})", count_of(report.tried, "case"),
                         report.seed);
  }
  print_verdict(report.verdict, title);
  print_lines(report.message, kIndent);
  if (report.calls.empty()) return;
  print_lines("\nTo paste into LeetCode's console:\n" + report.to_paste + '\n');
  print_lines(
      report.saved.empty()
          ? fmt::format("To keep it as a case, run again with --seed {} --save NAME", report.seed)
          : report.saved);
}

}  // namespace wsjudge
