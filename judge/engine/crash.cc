#include "judge/engine/crash.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "judge/base/text.h"
#include "judge/engine/uninitialised.h"

namespace wsjudge {
namespace {

constexpr std::size_t kQuotedBytes = 200;
constexpr double kSymbolizerSeconds = 10;

// The rest of the line from `marker` on, or nothing.
std::string_view line_from(std::string_view text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  return at == std::string_view::npos ? "" : text.substr(at, text.find('\n', at) - at);
}

std::string describe_signal(int signal) {
  switch (signal) {
    case SIGSEGV:
      return "SIGSEGV, a segmentation fault: a bad pointer, or an array index out of range";
    case SIGBUS:
      return "SIGBUS, a bus error: a bad pointer";
    case SIGFPE:
      return "SIGFPE, an arithmetic fault: most often a division by zero";
    case SIGABRT:
      return "SIGABRT: abort() was called";
    case SIGILL:
    case SIGTRAP:
      return "a trap: most often the standard library found an index out of range";
    case SIGKILL:
      return "killed by SIGKILL";
    case SIGTERM:
      return "killed by SIGTERM";
    default:
      return fmt::format("killed by signal {} ({})", signal, strsignal(signal));
  }
}

std::string describe_abort(std::string_view diagnostics) {
  const std::size_t backtrace = std::min(diagnostics.find("#0 "), diagnostics.find(kFrameMark));
  const std::string_view said = trimmed(diagnostics.substr(0, backtrace));
  // Those of libc++'s checks that driver/assertions.h leaves as they are.
  if (const std::string_view check = line_from(said, "assertion "); !check.empty())
    return "the standard library was misused: " + clipped(check, kQuotedBytes);
  if (const std::string_view own = line_from(said, "Assertion `"); !own.empty()) {
    return fmt::format("SIGABRT: {}", clipped(own, kQuotedBytes));
  }
  return describe_signal(SIGABRT) +
         (said.empty() ? "" : ": " + clipped(lines_of(said).back(), kQuotedBytes));
}

// What stands between the first `before` and the next `after`, or nothing.
std::string_view text_between(std::string_view text, std::string_view before, char after) {
  const std::string_view rest = line_from(text, before);
  if (rest.empty()) return "";
  return rest.substr(before.size(), rest.find(after, before.size()) - before.size());
}

// From "index 57 out of bounds for type 'int[52][2]'". The type of a variable-length array has no
// size.
std::string describe_array_index(std::string_view message) {
  const std::string_view size = text_between(message, "[", ']');
  const bool is_known = !size.empty() && std::ranges::all_of(size, is_digit);
  return fmt::format(
      "index out of range: the index is {}{}", text_between(message, "index ", ' '),
      is_known ? " and the size is " + std::string(size) : ", in an array of variable size");
}

std::string describe_sanitizer(std::string_view report) {
  if (const std::string_view what = line_from(report, "runtime error: "); !what.empty()) {
    if (contains(what, "out of bounds for type")) return describe_array_index(what);
    if (loads_uninitialised_bool(what)) return "an uninitialised bool was read before it was set";
    return "UndefinedBehaviorSanitizer: " + clipped(what, kQuotedBytes);
  }
  const std::string_view what = line_from(report, "AddressSanitizer: ");
  return clipped(what.substr(0, what.find(" on ")), kQuotedBytes);
}

// AddressSanitizer rules off its report before the driver hears of it.
std::string own_prints(const CrashReport& report) {
  constexpr std::size_t kRuleWidth = 65;
  const std::string rule = std::string(kRuleWidth, '=') + '\n';
  std::string prints = report.prints;
  const std::size_t at = prints.rfind(rule);
  if (report.event == Event::kSanitizer && at != std::string::npos) prints.erase(at, rule.size());
  return prints;
}

bool ran_out_of_memory(const CrashReport& report, std::optional<ExitStatus> exit_status,
                       const Program& program) {
  if (report.event == Event::kOutOfMemory) return true;
  if (report.stage == Stage::kLoading) {
    // The kernel could not even map the static arrays. With the sanitizers, it may as well be them.
    return !program.sanitized && exit_status && exit_status->signal == SIGSEGV;
  }
  const auto said = [&](std::string_view text) { return contains(report.diagnostics, text); };
  return program.sanitized && (said("out of memory") || said("exceeds maximum supported size"));
}

std::string describe_crash(const CrashReport& report, std::optional<ExitStatus> exit_status) {
  if (!report.event) {
    if (exit_status->signal != 0) return describe_signal(exit_status->signal);
    return fmt::format("exit({}) was called before an answer was returned", exit_status->exit_code);
  }
  switch (*report.event) {
    case Event::kException:
      return "uncaught exception " + report.text;
    case Event::kFailedCheck:
      return report.text;
    case Event::kStackOverflow:
      return "stack overflow (8 MB): an endless or deep recursion, or a huge local array";
    case Event::kSanitizer:
      return describe_sanitizer(report.diagnostics);
    default:
      return report.text[0] == SIGABRT ? describe_abort(report.diagnostics)
                                       : describe_signal(report.text[0]);
  }
}

CodePlace first_place_in(std::string_view report, const Program& program) {
  for (const std::string_view line : lines_of(report)) {
    const CodePlace place = place_in(line, program.sources);
    if (place.source != nullptr) return {place.source, place.line};
  }
  return {};
}

// The first of the user's lines in what a dying process wrote. A backtrace of bare addresses is
// read with addr2line, where that is installed.
CodePlace place_of_fault(std::string_view report, const Program& program) {
  const CodePlace named = first_place_in(report, program);
  if (named.source != nullptr || !contains(report, kFrameMark)) return named;

  Command command = {.words = {"addr2line", "-i", "-e", program.executable},
                     .environment = {{"DEBUGINFOD_URLS", ""}},
                     .drops_errors = true};
  for (const std::string_view line : lines_of(report)) {
    if (line.starts_with(kFrameMark)) command.words.emplace_back(line.substr(line.rfind(' ') + 1));
  }
  return first_place_in(finish(Child(command), kSymbolizerSeconds).output, program);
}

}  // namespace

std::string time_out_cause(const Limits& limits) {
  return fmt::format("no answer within the time limit of {} s", limits.seconds);
}

Outcome explain_crash(const CrashReport& report, std::optional<ExitStatus> exit_status,
                      const ProcessSetup& setup) {
  const Program& program = *setup.program;
  const Limits& limits = setup.limits;
  Outcome outcome = {.verdict = Verdict::kRE,
                     .prints = own_prints(report),
                     .usage = {.peak_bytes = report.usage.peak_bytes,
                               .steps_begun = report.usage.steps_begun,
                               .calls_begun = report.usage.calls_begun,
                               .running_call = report.usage.running_call},
                     .at_start_up = report.stage != Stage::kAnswering,
                     .by_sanitizer = report.event == Event::kSanitizer,
                     .overflowed_stack = report.event == Event::kStackOverflow};
  if (ran_out_of_memory(report, exit_status, program)) {
    outcome.verdict = Verdict::kMLE;
    outcome.cause = fmt::format("over the memory limit of {} MB", limits.megabytes);
  } else if (report.stage == Stage::kLoading) {
    throw std::runtime_error(fmt::format(
        "the compiled solution does not start on this machine{}\n{}",
        program.sanitized ? "; if the sanitizers are the cause, --quick leaves them out" : "",
        report.event ? clipped(report.diagnostics, kQuotedBytes) : report.prints));
  } else if (report.event ? report.event == Event::kTimeUp : !exit_status) {
    outcome.verdict = Verdict::kTLE;
    outcome.cause = time_out_cause(limits);
  } else {
    outcome.cause = describe_crash(report, exit_status);
  }

  const bool has_backtrace = report.event && outcome.verdict != Verdict::kMLE;
  if (has_backtrace && setup.locates_crashes) {
    if (const CodePlace place = place_of_fault(report.diagnostics, program); place.source) {
      outcome.place = place.name();
      outcome.details = "\nat " + outcome.place + place.excerpt();
    }
  }
  outcome.details += uninitialised_value_note(outcome.cause);
  if (outcome.at_start_up)
    outcome.details += "\nThis was before the first call, in static data or a static initialiser.";
  return outcome;
}

}  // namespace wsjudge
