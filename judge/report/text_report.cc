// The part of report.h that prints for people.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "judge/base/text.h"
#include "judge/report/prose.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

constexpr std::size_t kWarningsShown = 6;
constexpr std::size_t kWarningsBesideACase = 1;  // So that the case stays on the screen.

void print_paragraph(const std::string& text) { print_wrapped('\n' + text, kIndent); }

void print_case(const CaseResult& one) {
  std::string title = one.found.name;
  if (one.verdict != Verdict::kAC && one.verdict != Verdict::kBAD) {
    title += fmt::format("  ({})", one.found.address());
  }
  if (one.verdict != Verdict::kBAD) title += "  " + duration(one.seconds);
  print_verdict(one.verdict, title);
  if (!one.message.empty()) print_wrapped(one.message + "\n\n", kIndent);
}

void print_own_failures(const RunResult& result) {
  std::size_t unexplained = 0;
  for (const CaseResult& one : result.cases) {
    if (one.verdict == Verdict::kAC || one.in_suite) continue;
    if (one.message.empty()) {
      ++unexplained;
    } else {
      print_case(one);
    }
  }
  if (unexplained != 0)
    print_lines("--verbose shows " + count_of(unexplained, "more failure") + ".\n\n");
}

void print_warnings(const std::vector<std::string>& warnings, std::size_t most) {
  for (std::size_t i = 0; i < std::min(warnings.size(), most); ++i) print_paragraph(warnings[i]);
  if (warnings.size() > most) {
    print_wrapped("--verbose shows " + count_of(warnings.size() - most, "more warning") + '.',
                  kIndent);
  }
}

std::size_t most_warnings(bool shows_a_case, bool verbose) {
  if (verbose) return SIZE_MAX;
  return shows_a_case ? kWarningsBesideACase : kWarningsShown;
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
  const bool differs = !result.against.empty() && result.verdict == Verdict::kWA;
  const std::string finding = differs ? "differs from " + result.against : "a counterexample";
  return fmt::format("{}: {} after {} (seed {})", subject_of(result), finding, cases, result.seed);
}

// What the constraints leave in doubt. It is empty if every line was read.
std::string doubts_about(const Coverage& coverage, bool has_counterexample) {
  std::string text;
  if (!coverage.unread.empty()) {
    text = has_counterexample ? "Hold this input against these constraints, which were not read. "
                                "If it breaks one, the failure does not matter."
                              : "These constraints were not read:";
    for (const std::string& line : coverage.unread) text += "\n| " + printable(line);
  } else if (!coverage.has_constraints) {
    text =
        "No constraints were read, so the inputs only follow the examples. Add lines such as 1 <= "
        "n <= 10^5 below them.";
  }
  return text;
}

std::vector<std::string> stress_remarks(const StressResult& result) {
  std::vector<std::string> remarks;
  if (result.against.empty()) return remarks;
  if (!result.large_input.empty())
    remarks.push_back("This input is of the largest size: " + result.large_input + '.');
  if (result.has_known_answer()) {
    remarks.push_back(fmt::format("The expected answer is that of {}.", result.against));
  } else if (result.counterexample) {
    remarks.push_back(result.against +
                      " broke a limit too, so this case has no answer and cannot be saved.");
  } else if (result.rejected != 0) {
    remarks.push_back(
        fmt::format("{} crashed, asserted or ran out of time on {}, which did not count.{}",
                    result.against, count_of(result.rejected, "input"),
                    result.verdict == Verdict::kBAD ? " --generator can make valid inputs." : ""));
  }
  if (!result.coverage) return remarks;
  const Coverage& coverage = *result.coverage;
  if (!result.counterexample) {
    remarks.push_back(coverage.has_made_all ? "No other input was found within the constraints."
                                            : "In the largest input, " + coverage.largest + '.');
  }
  remarks.push_back(doubts_about(coverage, result.counterexample.has_value()));
  if (coverage.may_lack_powers)
    remarks.emplace_back(
        "A number such as 105 in the constraints was taken as written. For a power, write 10^5.");
  std::erase(remarks, "");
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
  print_headline(result.verdict(), line);

  if (result.suite_time_out) {
    print_wrapped(describe_time_out(*result.suite_time_out), kIndent);
  } else if (!result.stopped.empty()) {
    print_wrapped(
        fmt::format("The run stopped after {}; --keep-going runs every case.", result.stopped),
        kIndent);
  }
  if (result.compiler.empty()) return;  // Nothing ran.
  if (result.verdict() == Verdict::kAC || verbose) {
    const CaseResult& slowest = *std::ranges::max_element(result.cases, {}, &CaseResult::seconds);
    constexpr std::size_t kMegabyte = 1 << 20;
    print_wrapped(fmt::format("{} in all, {} MB; slowest: {}, {}", duration(result.seconds()),
                              (result.peak_bytes + kMegabyte - 1) / kMegabyte,
                              printable(slowest.found.name), duration(slowest.seconds)),
                  kIndent);
  }
  if (verbose) {
    print_wrapped(fmt::format("Compiled by {}, {} the sanitizers.", result.compiler,
                              result.sanitized ? "with" : "without"),
                  kIndent);
  }
}

void print_suite_failure(const SuiteFailure& failure) {
  const char* const lead = failure.is_shrunk() ? "Shrunk from" : "The case is";
  print_wrapped(fmt::format("{} {}:", lead, failure.origin.name), kIndent);
  print_paragraph(failure.message);
}

}  // namespace

std::string duration(double seconds) {
  if (seconds < 1e-6) return "<0.001 ms";
  if (seconds >= 1) return fmt::format("{:.2f} s", seconds);
  return fmt::format("{:.{}f} ms", seconds * 1000, seconds < 0.001 ? 3 : 1);
}

std::string describe_time_out(const SuiteTimeOut& time_out) {
  std::string text =
      fmt::format("The suite as a whole took over its limit of {:g} s. ", time_out.limit_seconds);
  if (time_out.slowdown) {
    text += fmt::format("This attempt is about {:.0f} times as slow as plain backtracking. ",
                        *time_out.slowdown);
  }
  return text + "--keep-going lifts the limit, and --time-limit scales it.";
}

void print_hints(const std::vector<Hint>& hints) {
  std::string text;
  for (const Hint& hint : hints) text += "\nHint: " + hint.text;
  print_wrapped(text, kIndent);
}

void print_compile_error(const std::string& solution, const std::string& message) {
  print_verdict(Verdict::kCE, solution);
  print_wrapped(message, kIndent);
}

void print_text(const RunResult& result, bool verbose) {
  if (verbose) {
    for (const CaseResult& one : result.cases) print_case(one);
  } else {
    print_own_failures(result);
  }
  if (result.compile_error.empty()) {
    print_summary(result, verbose);
  } else {
    print_compile_error(result.solution, result.compile_error);
  }
  if (result.suite_failure) print_suite_failure(*result.suite_failure);
  print_hints(result.hints);
  print_warnings(result.warnings, most_warnings(result.suite_failure.has_value(), verbose));
}

void print_text(const StressResult& result, const std::string& saved, bool verbose) {
  print_headline(result.verdict, stress_title(result));
  if (result.counterexample) {
    print_paragraph(result.message);
  } else {
    print_wrapped(result.message, kIndent);
  }
  print_hints(result.hints);
  for (const std::string& remark : stress_remarks(result)) print_paragraph(remark);
  print_warnings(result.warnings, most_warnings(result.counterexample.has_value(), verbose));
  if (!result.has_known_answer()) return;
  std::string to_paste = "\n";
  if (result.can_be_pasted()) {
    to_paste += "To paste into LeetCode's console:\n";
    for (const CasePtr& call : result.counterexample->calls) to_paste += call->written().input;
  }
  print_lines(to_paste);
  print_lines(
      saved.empty()
          ? fmt::format("To keep it as a case, run again with --seed {} --save NAME", result.seed)
          : saved);
}

}  // namespace wsjudge
