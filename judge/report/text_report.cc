// The part of report.h that prints for people.
#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.h"
#include "judge/report/prose.h"
#include "judge/report/report.h"
#include "judge/report/table.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

constexpr std::size_t kProseColumns = 92;
constexpr std::size_t kWarningsShown = 6;

void print_case(const CaseResult& one) {
  std::string title = one.found.name;
  if (one.verdict != Verdict::kAC && one.verdict != Verdict::kBAD) {
    title += fmt::format("  ({})", one.found.address());
  }
  if (one.verdict != Verdict::kBAD) title += "  " + duration(one.seconds);
  print_verdict(one.verdict, title);
  if (!one.message.empty()) print_lines(one.message + "\n\n", kIndent);
}

void print_advice(const std::vector<std::string>& warnings, const std::vector<Hint>& hints) {
  for (std::size_t i = 0; i < std::min(warnings.size(), kWarningsShown); ++i) {
    print_lines('\n' + warnings[i], kIndent);
  }
  if (warnings.size() > kWarningsShown) {
    print_lines("and " + count_of(warnings.size() - kWarningsShown, "more warning"), kIndent);
  }
  for (const Hint& hint : hints)
    print_lines('\n' + wrapped("Hint: " + hint.text, kProseColumns), kIndent);
}

// A report of another problem names the function, as the judge has chosen that.
template <typename Result>
std::string subject_of(const Result& result) {
  return result.is_word_search ? result.solution
                               : fmt::format("{} in {}", result.method, result.solution);
}

std::string stress_title(const StressResult& result) {
  if (result.verdict == Verdict::kCE) return result.solution;
  const std::string cases = count_of(result.tried, "case");
  if (result.verdict == Verdict::kBAD)
    return fmt::format("{}: only {}, too few for a verdict", subject_of(result), cases);
  if (result.verdict == Verdict::kAC) {
    return fmt::format("{}: no counterexample in {} ({}, seed {})", subject_of(result), cases,
                       duration(result.seconds), result.seed);
  }
  const std::string finding =
      result.against.empty() ? "a counterexample" : "differs from " + result.against;
  return fmt::format("{}: {} after {} (seed {})", subject_of(result), finding, cases, result.seed);
}

std::vector<std::string> stress_remarks(const StressResult& result) {
  std::vector<std::string> remarks;
  if (result.against.empty()) return remarks;
  if (!result.calls.empty()) {
    remarks.push_back(fmt::format(
        "The expected answer is that of {}. Hold this input against the problem's constraints: if "
        "it breaks one, the difference does not matter, and --generator can make valid inputs.",
        result.against));
    return remarks;
  }
  if (result.rejected != 0) {
    remarks.push_back(
        fmt::format("{} crashed, asserted or ran out of time on {}, which did not count.{}",
                    result.against, count_of(result.rejected, "input"),
                    result.verdict == Verdict::kBAD ? " --generator can make valid inputs." : ""));
  }
  if (result.exhausted)
    remarks.emplace_back("The examples allow no other inputs; a larger example would.");
  return remarks;
}

void print_summary(const RunResult& result, bool verbose) {
  std::string line = fmt::format("{}: {} of {} passed", subject_of(result),
                                 result.count(Verdict::kAC), count_of(result.total(), "case"));
  for (const Verdict verdict :
       {Verdict::kWA, Verdict::kTLE, Verdict::kMLE, Verdict::kRE, Verdict::kBAD}) {
    if (const std::size_t count = result.count(verdict))
      line += fmt::format(", {} {}", count, name_of(verdict));
  }
  if (result.not_run != 0) line += fmt::format(", {} not run", result.not_run);
  print_verdict(result.verdict(), line);

  if (!result.stopped.empty()) {
    print_lines(
        fmt::format("The run stopped after {}; --keep-going runs every case.", result.stopped),
        kIndent);
  }
  const auto hidden = std::ranges::count_if(result.cases, [](const CaseResult& one) {
    return one.verdict != Verdict::kAC && one.message.empty();
  });
  if (hidden != 0 && !verbose) {
    print_lines(
        fmt::format("The smallest failures are shown; --verbose lists the other {}.", hidden),
        kIndent);
  }
  if (result.compiler.empty()) return;  // Nothing ran.
  if (result.verdict() == Verdict::kAC || verbose) {
    const CaseResult& slowest = *std::ranges::max_element(result.cases, {}, &CaseResult::seconds);
    constexpr std::size_t kMegabyte = 1 << 20;
    print_lines(
        fmt::format("{} in all; the slowest was {}, {}; peak memory {} MB",
                    duration(result.seconds()), printable(slowest.found.name),
                    duration(slowest.seconds), (result.peak_bytes + kMegabyte - 1) / kMegabyte),
        kIndent);
  }
  if (verbose) {
    print_lines(fmt::format("Compiled by {}, {} the sanitizers.", result.compiler,
                            result.sanitized ? "with" : "without"),
                kIndent);
  }
}

// The kind of the likeliest hint, or else the start of what most needs saying.
std::string table_remark(const TableRow& row) {
  const RunResult& result = row.result;
  if (!result.hints.empty()) return result.hints[0].kind;
  std::string text = row.error + result.compile_error;
  if (text.empty() && !result.warnings.empty()) text = result.warnings[0];
  constexpr std::size_t kRemarkBytes = 60;
  return clipped(first_line_about(result.solution, text), kRemarkBytes);
}

}  // namespace

std::string duration(double seconds) {
  if (seconds < 1e-6) return "<0.001 ms";
  if (seconds >= 1) return fmt::format("{:.2f} s", seconds);
  return fmt::format("{:.{}f} ms", seconds * 1000, seconds < 0.001 ? 3 : 1);
}

void print_compile_error(const std::string& solution, const std::string& message) {
  print_verdict(Verdict::kCE, solution);
  print_lines(message, kIndent);
}

void print_text(const RunResult& result, bool verbose) {
  for (const CaseResult& one : result.cases) {
    if (verbose || !one.message.empty()) print_case(one);
  }
  if (result.compile_error.empty()) {
    print_summary(result, verbose);
  } else {
    print_compile_error(result.solution, result.compile_error);
  }
  print_advice(result.warnings, result.hints);
}

void print_text(const StressResult& result, const std::string& saved) {
  print_verdict(result.verdict, stress_title(result));
  print_lines(result.message, kIndent);
  for (const std::string& remark : stress_remarks(result))
    print_lines('\n' + wrapped(remark, kProseColumns), kIndent);
  print_advice(result.warnings, result.hints);
  if (result.calls.empty()) return;
  std::string to_paste;
  for (const CasePtr& call : result.calls) to_paste += call->written().input;
  print_lines("\nTo paste into LeetCode's console:\n" + to_paste + '\n');
  print_lines(
      saved.empty()
          ? fmt::format("To keep it as a case, run again with --seed {} --save NAME", result.seed)
          : saved);
}

void print_text(const std::vector<TableRow>& rows) {
  std::vector<std::vector<std::string>> cells;
  for (const TableRow& row : rows) {
    const RunResult& result = row.result;
    const bool ran = !result.compiler.empty();
    cells.push_back({result.solution, name_of(row.error.empty() ? result.verdict() : Verdict::kBAD),
                     ran ? fmt::format("{}/{}", result.count(Verdict::kAC), result.total()) : "-",
                     ran ? duration(result.seconds()) : "-", table_remark(row)});
  }
  print_table({{"file"}, {"verdict"}, {"passed", true}, {"time", true}, {"hint"}},
              std::move(cells));
}

}  // namespace wsjudge
