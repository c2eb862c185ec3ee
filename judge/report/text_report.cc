// The part of report.h that prints text for people.
#include <fmt/format.h>

#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/report/report.h"

namespace wsjudge {
namespace {

constexpr std::size_t kWarningsShown = 6;
constexpr std::size_t kWarningsBesideACase = 1;  // So that the case stays on the screen.

void print_paragraph(const std::string& text) { print_wrapped('\n' + text); }

void print_case(const CaseResult& one) {
  const Verdict verdict = one.outcome.verdict;
  std::string title = one.test.name;
  if (verdict != Verdict::kAC && verdict != Verdict::kBAD) title += "  (" + one.test.address + ')';
  if (verdict != Verdict::kBAD) title += "  " + duration(one.outcome.seconds);
  print_headline(verdict, title);
  if (!one.message.empty()) print_wrapped(one.message + "\n\n");
}

void print_cases(const RunResult& result, bool verbose) {
  std::size_t unexplained = 0;
  for (const CaseResult& one : result.cases) {
    const bool is_own_failure = one.outcome.failed() && !one.test.in_suite;
    if (verbose || !one.message.empty()) {
      print_case(one);
    } else if (is_own_failure) {
      ++unexplained;
    }
  }
  if (unexplained != 0)
    print_lines("--verbose shows " + count_of(unexplained, "more failure") + ".\n\n");
}

void print_summary(const RunResult& result, bool verbose) {
  std::string line = fmt::format("{}: {} of {} passed", result.title, result.count(Verdict::kAC),
                                 count_of(result.total(), "case"));
  for (const Verdict verdict :
       {Verdict::kWA, Verdict::kTLE, Verdict::kMLE, Verdict::kRE, Verdict::kBAD}) {
    if (const std::size_t count = result.count(verdict))
      line += fmt::format(", {} {}", count, name_of(verdict));
  }
  if (result.not_run != 0) line += fmt::format(", {} not run", result.not_run);
  if (!result.rung.level.empty()) line += "; level: " + result.rung.level;
  print_headline(result.verdict, line);

  print_wrapped(result.message);
  if (result.message.empty() && !result.stopped.empty())
    print_wrapped("The run stopped after " + result.stopped + "; --keep-going runs every case.");

  if ((result.verdict == Verdict::kAC && result.ladder.empty()) || verbose) {
    const CaseResult& slowest = *std::ranges::max_element(
        result.cases, {}, [](const CaseResult& one) { return one.outcome.seconds; });
    print_wrapped(fmt::format("{} in all, {} MB; slowest: {}, {}", duration(result.seconds),
                              (result.peak_bytes + kMegabyte - 1) / kMegabyte,
                              printable(slowest.test.name), duration(slowest.outcome.seconds)));
  }
  if (verbose) print_wrapped("Compiled by " + result.compiler + '.');
}

// The counterexample, and then what the judge makes of the solution.
void print_findings(const Result& result, bool verbose) {
  if (result.counterexample) print_paragraph(result.counterexample->message);

  std::string hints;
  for (const Hint& hint : result.hints) hints += "\nHint: " + hint.text;
  print_wrapped(hints);

  const std::size_t room = result.counterexample ? kWarningsBesideACase : kWarningsShown;
  const std::size_t count =
      verbose ? result.warnings.size() : std::min(result.warnings.size(), room);
  for (const std::string& warning : std::span(result.warnings).first(count))
    print_paragraph(warning);
  if (count < result.warnings.size())
    print_wrapped("--verbose shows " + count_of(result.warnings.size() - count, "more warning") +
                  '.');
}

std::string stress_finding(const StressResult& result) {
  const std::string cases = count_of(result.tried, "case");
  if (result.verdict == Verdict::kBAD) return "only " + cases + ", too few for a verdict";
  if (result.verdict == Verdict::kAC)
    return fmt::format("no counterexample in {} ({}, seed {})", cases, duration(result.seconds),
                       result.seed);

  const bool differs = !result.against.empty() && result.verdict == Verdict::kWA;
  return fmt::format("{} after {} (seed {})",
                     differs ? "differs from " + result.against : "a counterexample", cases,
                     result.seed);
}

void print_good_solutions_part(const StressResult& result) {
  const std::string& good = result.against;
  if (!result.large_input.empty())
    print_paragraph("This input is of the largest size: " + result.large_input + '.');
  if (result.counterexample) {
    print_paragraph(
        result.counterexample->test.expected
            ? "The expected answer is that of " + good + '.'
            : good + " broke a limit too, so this case has no answer and cannot be saved.");
  } else if (result.rejected != 0) {
    print_paragraph(
        fmt::format("{} crashed, asserted or ran out of time on {}, which did not count.{}", good,
                    count_of(result.rejected, "input"),
                    result.verdict == Verdict::kBAD ? " --generator can make valid inputs." : ""));
  }
}

void print_coverage(const Coverage& coverage, bool has_counterexample) {
  if (!has_counterexample) {
    print_paragraph(coverage.has_made_all ? "No other input was found within the constraints."
                                          : "In the largest input, " + coverage.largest + '.');
  }

  if (!coverage.unread.empty()) {
    print_paragraph(has_counterexample
                        ? "Hold this input against these constraints, which were not read. "
                          "If it breaks one, the failure does not matter."
                        : "These constraints were not read:");
    for (const std::string& line : coverage.unread) print_wrapped("| " + line);
  } else if (!coverage.has_constraints) {
    print_paragraph(
        "No constraints were read, so the inputs only follow the examples. Add lines such as "
        "1 <= n <= 10^5 below them.");
  }

  if (coverage.may_lack_powers)
    print_paragraph(
        "A number such as 105 in the constraints was taken as written. For a power, write 10^5.");
}

}  // namespace

void print_headline(Verdict verdict, std::string_view text) {
  const Colour of_failure = verdict == Verdict::kBAD ? Colour::kYellow : Colour::kRed;
  print_labelled(name_of(verdict), verdict == Verdict::kAC ? Colour::kGreen : of_failure, text);
}

std::string duration(double seconds) {
  if (seconds < 1e-6) return "<0.001 ms";
  if (seconds >= 1) return fmt::format("{:.2f} s", seconds);
  return fmt::format("{:.{}f} ms", seconds * 1000, seconds < 0.001 ? 3 : 1);
}

void print_compile_error(const std::string& solution, const std::string& message) {
  print_headline(Verdict::kCE, solution);
  print_wrapped(message);
}

void print_text(const RunResult& result, bool verbose) {
  if (result.verdict == Verdict::kCE) print_compile_error(result.solution, result.message);
  if (result.cases.empty()) return;

  if (!result.ladder.empty()) print_ladder(result);
  print_cases(result, verbose);
  print_summary(result, verbose);
  if (result.counterexample) {
    const bool is_shrunk = result.counterexample->test.name != result.origin;
    print_wrapped((is_shrunk ? "Shrunk from " : "The case is ") + result.origin + ':');
  }
  print_findings(result, verbose);

  if (const std::optional<NextIdea>& idea = result.next) {
    print_lines("\nNext idea: " + idea->name + '.');
    print_wrapped(idea->picture + '\n' + idea->text);
    print_lines(fmt::format("\nRead \"{}\" in {}", idea->section, printable(idea->manual)));
  }
}

void print_text(const StressResult& result, bool verbose) {
  print_headline(result.verdict, result.title + ": " + stress_finding(result));
  if (verbose) print_wrapped("Compiled by " + result.compiler + '.');
  print_findings(result, verbose);
  if (!result.against.empty()) print_good_solutions_part(result);
  if (!result.coverage.largest.empty())
    print_coverage(result.coverage, result.counterexample.has_value());
  if (!result.counterexample || !result.counterexample->test.expected) return;

  print_lines(result.to_paste.empty() ? "\n"
                                      : "\nTo paste into LeetCode's console:\n" + result.to_paste);
  print_lines(
      result.saved.empty()
          ? fmt::format("To keep it as a case, run again with --seed {} --save NAME", result.seed)
          : result.saved);
}

}  // namespace wsjudge
