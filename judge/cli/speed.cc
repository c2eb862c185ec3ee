#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "judge/base/text.h"
#include "judge/cli/advice.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/cli/run.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"
#include "judge/word_search/speed/ladder.h"

namespace wsjudge {
namespace {

std::string reason_for_verdict(const RunResult& run) {
  const std::optional<SuiteFailure>& failure = run.suite_failure;
  if (failure && failure->counterexample.outcome.verdict == run.verdict()) return failure->message;
  for (const CaseResult& one : run.cases) {
    if (one.verdict == run.verdict() && !one.message.empty())
      return one.found.name + ": " + one.message;
  }
  return run.suite_time_out ? describe_time_out(*run.suite_time_out) : "";
}

// A solution is first judged as `run` judges it, and only a right one is timed.
SpeedResult place_subject(Ladder& ladder, const Subject& subject, const Options& options,
                          Status& status) {
  if (!subject.is_word_search) {
    throw std::runtime_error(fmt::format(
        "{}: speed only times Word Search's exist(board, word), and this file has `{}`.",
        subject.file.string(), subject.method()));
  }
  const RunResult run = judge_subject(subject, options, status);
  SpeedResult result = {.solution = subject.file,
                        .verdict = run.verdict(),
                        .passed = run.count(Verdict::kAC),
                        .total = run.total(),
                        .not_run = run.not_run,
                        .warnings = run.warnings,
                        .hints = run.hints};
  if (result.verdict == Verdict::kAC) return ladder.place(*subject.submission, std::move(result));
  result.message = reason_for_verdict(run);
  return result;
}

// One file that cannot be judged does not keep the others from it.
SpeedResult place_file(Ladder& ladder, const fs::path& file, const Options& options,
                       Status& status) {
  try {
    const Subject subject = load_subject(file, options, setup_of(options).reporting_to(status));
    return place_subject(ladder, subject, options, status);
  } catch (const CompileError& error) {
    return {.solution = file, .verdict = Verdict::kCE, .message = error.what()};
  } catch (const std::runtime_error& error) {
    return {.solution = file, .verdict = Verdict::kBAD, .message = error.what()};
  }
}

void print_one(const SpeedResult& result, const Options& options) {
  if (result.verdict == Verdict::kBAD) return;
  print_text(result);
  if (result.verdict == Verdict::kAC || result.verdict == Verdict::kCE) return;
  print_lines("\nOnly a right solution has a level.\nFor the whole report: " +
              shell_word(options.program) + ' ' + shell_word(result.solution));
}

}  // namespace

int speed_command(const Options& options) {
  Progress progress;
  Ladder ladder(setup_of(options), progress);
  std::vector<SpeedResult> results;
  int status = 0;
  for (const fs::path& file : options.solutions) {
    results.push_back(place_file(ladder, file, options, progress));
    progress.show("");
    const SpeedResult& result = results.back();
    status = std::max(status, exit_status_of(result.verdict));
    if (result.verdict == Verdict::kBAD) print_note(result.message);
    if (options.json) print_json(result);
  }
  if (options.json) return status;
  if (results.size() == 1) {
    print_one(results[0], options);
  } else {
    print_text(results);
  }
  return status;
}

}  // namespace wsjudge
