#include "judge/engine/death.h"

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
std::string own_prints(const LastWords& words) {
  constexpr std::size_t kRuleWidth = 65;
  const std::string rule = std::string(kRuleWidth, '=') + '\n';
  std::string prints = words.prints;
  const std::size_t at = prints.rfind(rule);
  if (words.event == Event::kSanitizer && at != std::string::npos) prints.erase(at, rule.size());
  return prints;
}

bool ran_out_of_memory(const LastWords& words, std::optional<Ending> ending,
                       const Program& program) {
  if (words.event == Event::kOutOfMemory) return true;
  if (words.stage == Stage::kLoading) {
    // The kernel could not even map the static arrays. With the checks, it may as well be them.
    return !program.checked && ending && ending->signal == SIGSEGV;
  }
  const auto said = [&](std::string_view text) { return contains(words.diagnostics, text); };
  return program.checked && (said("out of memory") || said("exceeds maximum supported size"));
}

std::string describe_crash(const LastWords& words, std::optional<Ending> ending) {
  if (!words.event) {
    if (ending->signal != 0) return describe_signal(ending->signal);
    return fmt::format("exit({}) was called before an answer was returned", ending->exit_code);
  }
  switch (*words.event) {
    case Event::kException:
      return "uncaught exception " + words.text;
    case Event::kFailedCheck:
      return words.text;
    case Event::kStackOverflow:
      return "stack overflow: a recursion that is endless or too deep, or a huge local array";
    case Event::kSanitizer:
      return describe_sanitizer(words.diagnostics);
    default:
      return words.text[0] == SIGABRT ? describe_abort(words.diagnostics)
                                      : describe_signal(words.text[0]);
  }
}

}  // namespace

Outcome explain_death(const LastWords& words, std::optional<Ending> ending, const Program& program,
                      const Limits& limits) {
  Outcome outcome = {.verdict = Verdict::kRE,
                     .prints = own_prints(words),
                     .usage = {.peak_bytes = words.usage.peak_bytes},
                     .at_start_up = words.stage != Stage::kAnswering,
                     .by_sanitizer = words.event == Event::kSanitizer};
  if (ran_out_of_memory(words, ending, program)) {
    outcome.verdict = Verdict::kMLE;
    outcome.cause = fmt::format("over the memory limit of {} MB", limits.megabytes);
  } else if (words.stage == Stage::kLoading) {
    throw std::runtime_error(fmt::format(
        "the compiled solution does not start on this machine{}\n{}",
        program.checked ? "; if the sanitizers are the cause, --quick leaves them out" : "",
        words.event ? clipped(words.diagnostics, kQuotedBytes) : words.prints));
  } else if (!ending && !words.event) {
    outcome.verdict = Verdict::kTLE;
    outcome.cause = fmt::format("no answer within the time limit of {} s", limits.seconds);
  } else {
    outcome.cause = describe_crash(words, ending);
    const std::string line = words.event ? user_line(words.diagnostics, program) : "";
    outcome.cause += line;
    if (line.empty() && !program.checked && words.event == Event::kSignal) {
      outcome.cause += "\nThe checks, which are on without --quick, show the line.";
    }
  }
  if (outcome.at_start_up) {
    outcome.cause += "\nThis was before the first call, in static data or a static initialiser.";
  }
  return outcome;
}

}  // namespace wsjudge
