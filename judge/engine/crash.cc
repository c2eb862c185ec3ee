#include "judge/engine/crash.h"

#include <fmt/format.h>

#include <charconv>
#include <csignal>
#include <cstring>

#include "judge/base/text.h"
#include "judge/compile/source.h"

namespace wsjudge {
namespace {

constexpr std::size_t kQuotedBytes = 200;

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
  const std::string_view said = trimmed(diagnostics.substr(0, diagnostics.find("#0 ")));
  // libstdc++ quotes its condition with ', and assert() with `. libc++ quotes nothing.
  std::string_view check = line_from(said, "Assertion '");
  if (check.empty()) check = line_from(said, "assertion ");
  if (!check.empty()) {
    const char* meaning = "the standard library was misused";
    if (contains(check, "empty")) meaning = "an empty container was used";
    if (contains(said, "operator[]") || contains(check, "out of bounds"))
      meaning = "index out of range";
    if (check.ends_with('.')) check.remove_suffix(1);
    return fmt::format("{} ({})", meaning, clipped(check, kQuotedBytes));
  }
  if (const std::string_view own = line_from(said, "Assertion `"); !own.empty()) {
    return fmt::format("SIGABRT: {}", clipped(own, kQuotedBytes));
  }
  return describe_signal(SIGABRT) + (said.empty() ? "" : "\n" + clipped(said, kQuotedBytes));
}

std::string describe_sanitizer(std::string_view report) {
  if (const std::string_view what = line_from(report, "runtime error: "); !what.empty()) {
    const char* const meaning =
        contains(what, "out of bounds for type") ? "index out of range; " : "";
    return fmt::format("{}UndefinedBehaviorSanitizer: {}", meaning, clipped(what, kQuotedBytes));
  }
  const std::string_view what = line_from(report, "AddressSanitizer: ");
  return clipped(what.substr(0, what.find(" on ")), kQuotedBytes);
}

// "\nat FILE:LINE: code" for the first place in the report that is in the user's files.
std::string user_line(std::string_view report, const Program& program) {
  std::vector<fs::path> files = program.headers;
  files.insert(files.begin(), program.source);
  for (const std::string_view line : lines_of(report)) {
    for (const fs::path& file : files) {
      const std::string name = file.filename().string() + ':';
      const std::size_t at = line.rfind(name);
      if (at == std::string_view::npos || (at > 0 && !contains("/ ", line.substr(at - 1, 1)))) {
        continue;
      }
      std::size_t number = 0;
      std::from_chars(line.data() + at + name.size(), line.data() + line.size(), number);
      if (number == 0 || !fs::is_regular_file(file)) continue;
      const std::string source = read_source(file).text;
      const std::vector<std::string_view> code = lines_of(source);
      return fmt::format(
          "\nat {}:{}: {}", short_path(file).string(), number,
          number <= code.size() ? clipped(trimmed(code[number - 1]), kQuotedBytes) : "");
    }
  }
  return "";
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
      return "stack overflow: a recursion that is endless or too deep, or a huge local array";
    case Event::kSanitizer:
      return describe_sanitizer(report.diagnostics);
    default:
      return report.text[0] == SIGABRT ? describe_abort(report.diagnostics)
                                       : describe_signal(report.text[0]);
  }
}

}  // namespace

Outcome explain_crash(const CrashReport& report, std::optional<ExitStatus> exit_status,
                      const Program& program, const Limits& limits) {
  Outcome outcome = {
      .verdict = Verdict::kRE,
      .prints = own_prints(report),
      .usage = {.peak_bytes = report.usage.peak_bytes, .steps_begun = report.usage.steps_begun},
      .at_start_up = report.stage != Stage::kAnswering,
      .by_sanitizer = report.event == Event::kSanitizer};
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
    outcome.cause = fmt::format("no answer within the time limit of {} s", limits.seconds);
  } else {
    outcome.cause = describe_crash(report, exit_status);
    const std::string line = report.event ? user_line(report.diagnostics, program) : "";
    outcome.cause += line;
    if (line.empty() && !program.sanitized && report.event == Event::kSignal) {
      outcome.cause += "\nThe sanitizers, which are on without --quick, show the line.";
    }
  }
  if (outcome.at_start_up) {
    outcome.cause += "\nThis was before the first call, in static data or a static initialiser.";
  }
  return outcome;
}

}  // namespace wsjudge
