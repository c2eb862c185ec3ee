#include "judge/word_search/speed/ladder.h"

#include <fmt/format.h>

#include "judge/base/terminal.h"
#include "judge/judging/counterexample.h"
#include "judge/judging/stopping_rule.h"
#include "judge/word_search/draw.h"
#include "judge/word_search/entry_point.h"

namespace wsjudge {
namespace {

constexpr double kLevelCompileSeconds = 300;  // --compile-limit is for the attempt.
constexpr double kLeastPlainGap = 20;  // Between its time on a family, and on the easiest input.

fs::path file_of(const SpeedLevel& level) {
  return short_path(kit_folder() / "solution" / level.file);
}

// Nothing if the file is gone, or is no Word Search that compiles: people overwrite the kit's
// files.
std::optional<Solution> compile_level(const SpeedLevel& level, BuildStyle style) try {
  const auto choose = [](const Outline& outline) { return choose_entry_point(outline, "exist"); };
  Solution solution(file_of(level), choose, {style, kLevelCompileSeconds}, {});
  if (solution.problem().suite.empty()) return std::nullopt;
  return solution;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

std::vector<Measurement> measure_all(Solution& solution) {
  std::vector<Measurement> measured;
  const Runner runner = solution.plain_runner();
  for (const SpeedFamily& family : speed_families()) {
    show_progress(fmt::format("timing {}: {}", solution.file().filename().string(), family.name));
    measured.push_back(measure(runner, family));
  }
  return measured;
}

bool is_plain_backtracking(const Measurement& measured) {
  return measured.stopped || measured.cpu_seconds > kLeastPlainGap * measured.fixed_seconds;
}

}  // namespace

std::optional<double> time_plain_backtracking(TestCases cases, BuildStyle style,
                                              double most_seconds) {
  const std::optional<Solution> plain = compile_level(kSpeedLevels[0], style);
  if (!plain) return std::nullopt;

  double seconds = 0;
  bool is_usable = false;
  plain->runner().run_process(cases, [&](std::size_t, const Outcome& outcome) {
    seconds += charged_seconds(outcome);
    is_usable = !outcome.failed() && seconds <= most_seconds;
    return is_usable;
  });
  return is_usable && seconds > 0 ? std::optional(seconds) : std::nullopt;
}

void Ladder::place(Solution& solution, RunResult& result) {
  const std::vector<Measurement> measured = measure_all(solution);
  for (std::size_t i = 0; i < measured.size(); ++i) {
    const std::optional<CaseResult>& failure = measured[i].failure;
    if (!failure) continue;

    const Case c = case_of(failure->test.inputs);
    if (broken_limit(c).empty()) {
      result.verdict = failure->outcome.verdict;
      result.origin = speed_families()[i].name;
      result.cases.push_back(*failure);
      return explain(result.counterexample.emplace(*failure), solution.problem(), result.hints);
    }
    result.warnings.push_back(fmt::format(
        "On a {}x{} board, which is beyond LeetCode's limits, it {}", c.rows(), c.columns(),
        failure->outcome.answered() ? "gave a wrong answer."
                                    : "failed: " + failure->outcome.cause));
  }

  if (rungs_.empty()) time_rungs();
  result.ladder = rungs_;
  result.rung = rung_of(measured);
  if (const SpeedFamily* const family = first_unbeaten(result.rung.timings)) {
    result.next = {.family = family->name,
                   .name = family->idea,
                   .text = family->lesson,
                   .picture = solution.problem().picture(values_of(family->example)),
                   .manual = short_path(kit_folder() / "solution/README.md"),
                   .section = kSpeedLevels.at(family->level).section};
  }
}

Rung Ladder::rung_of(const std::vector<Measurement>& measured) const {
  Rung rung;
  for (std::size_t i = 0; i < measured.size(); ++i)
    rung.timings.push_back(timing_of(speed_families()[i], measured[i], plain_[i]));
  rung.level = kSpeedLevels.at(level_of(rung.timings)).name;
  return rung;
}

// No level depends on a rung above the first, so one that is not what its name says is only left
// out.
void Ladder::time_rungs() {
  for (const SpeedLevel& level : kSpeedLevels) {
    std::optional<Solution> solution = compile_level(level, {.sanitized = false});
    const std::vector<Measurement> measured =
        solution ? measure_all(*solution) : std::vector<Measurement>();
    if (rungs_.empty()) {
      plain_ = measured;
      if (!solution || !std::ranges::all_of(plain_, is_plain_backtracking)) {
        throw std::runtime_error(
            file_of(level).string() +
            ": this is not the kit's plain backtracking, by which speed measures; "
            "keep your code in a file of its own, and restore this one");
      }
    }

    const Rung rung = solution ? rung_of(measured) : Rung();
    if (rung.level == level.name) {
      rungs_.push_back(rung);
    } else {
      print_note(file_of(level).string() +
                 " is missing or changed, so it has no row. Your level does not depend on it.");
    }
  }
}

}  // namespace wsjudge
