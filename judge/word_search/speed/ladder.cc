#include "judge/word_search/speed/ladder.h"

#include <fmt/format.h>

#include <stdexcept>

#include "judge/judging/counterexample.h"
#include "judge/word_search/draw.h"
#include "judge/word_search/problem.h"
#include "judge/word_search/speed/baseline.h"

namespace wsjudge {
namespace {

constexpr double kEvidenceSeconds = 0.2;
constexpr double kLeastPlainGap = 20;  // Between its time on a family, and on the easiest input.

[[noreturn]] void refuse_changed_baseline(const fs::path& file) {
  throw std::runtime_error(short_path(file).string() +
                           ": this is not the kit's plain backtracking, by which speed measures; "
                           "keep your code in a file of its own, and restore this one");
}

std::string note_beyond_limits(const FailedCall& failure) {
  const Outcome& outcome = failure.outcome;
  const Case c = case_of(*failure.test);
  return fmt::format(
      "On a {}x{} board, which is beyond LeetCode's limits, it {}", c.rows(), c.columns(),
      outcome.answered() ? "gave a wrong answer."
                         : "failed: " + outcome.cause.substr(0, outcome.cause.find('\n')));
}

}  // namespace

Ladder::Ladder(const Setup& setup, Status& status)
    : setup_(setup.reporting_to(status)), status_(status) {
  setup_.compile.style.sanitized = false;
}

SpeedResult Ladder::place(const Submission& submission, SpeedResult result) {
  const Measurements measured = measure_all(submission.rebuilt_without_sanitizers());
  for (std::size_t i = 0; i < measured.size(); ++i) {
    const std::optional<FailedCall>& failure = measured[i].failure;
    if (!failure) continue;
    if (speed_families()[i].within_limits) {
      ++result.total;
      result.verdict = failure->outcome.verdict;
      result.message =
          speed_families()[i].name + ": " +
          explain_with_hints(*failure->test, failure->outcome, result.hints, kEvidenceSeconds);
      return result;
    }
    result.warnings.push_back(note_beyond_limits(*failure));
  }

  if (rungs_.empty()) time_rungs();
  result.ladder = rungs_;
  result.warnings.insert(result.warnings.end(), notes_.begin(), notes_.end());
  result.timings = timings_of(measured);
  result.level = kSpeedLevels.at(level_of(result.timings)).name;
  if (const SpeedFamily* const family = first_unbeaten(result.timings))
    result.next = idea_of(*family);
  return result;
}

Ladder::Measurements Ladder::measure_all(const Program& program) const {
  Measurements measured;
  for (const SpeedFamily& family : speed_families()) {
    status_.show(fmt::format("timing {}: {}", program.source.filename().string(), family.name));
    measured.push_back(measure({&program, setup_.limits}, family));
  }
  return measured;
}

std::optional<Ladder::Measurements> Ladder::measure_rung(std::size_t level) const {
  const std::optional<CompiledLevel> rung = compile_level(setup_, level);
  return rung ? std::optional(measure_all(rung->program)) : std::nullopt;
}

std::vector<Timing> Ladder::timings_of(const Measurements& measured) const {
  std::vector<Timing> timings;
  timings.reserve(measured.size());
  for (std::size_t i = 0; i < measured.size(); ++i)
    timings.push_back(timing_of(speed_families()[i], measured[i], plain_[i]));
  return timings;
}

Ladder::Measurements Ladder::time_backtracking() const {
  const std::optional<Measurements> plain = measure_rung(0);
  if (!plain) refuse_changed_baseline(file_of_level(setup_, 0));
  Measurements measured = *plain;
  for (std::size_t i = 0; i < measured.size(); ++i) {
    const bool is_plain =
        measured[i].stopped || measured[i].cpu_seconds > kLeastPlainGap * measured[i].fixed_seconds;
    if (!is_plain) refuse_changed_baseline(file_of_level(setup_, 0));
  }
  return measured;
}

// People overwrite the kit's files with attempts of their own. No level depends on these rungs, so
// one that is not what its name says is only left out.
std::optional<Rung> Ladder::time_rung(std::size_t level) const {
  const std::optional<Measurements> rung = measure_rung(level);
  if (!rung) return std::nullopt;
  std::vector<Timing> timings = timings_of(*rung);
  if (level_of(timings) != level) return std::nullopt;
  return Rung{kSpeedLevels.at(level).name, std::move(timings)};
}

void Ladder::time_rungs() {
  plain_ = time_backtracking();
  rungs_ = {{kSpeedLevels[0].name, timings_of(plain_)}};
  for (std::size_t level = 1; level < kSpeedLevels.size(); ++level) {
    if (std::optional<Rung> rung = time_rung(level)) {
      rungs_.push_back(std::move(*rung));
    } else {
      notes_.push_back(fmt::format(
          "The table has no row for \"{}\", as {} is missing, changed or overwritten. Your level "
          "does not depend on it.",
          kSpeedLevels.at(level).name, short_path(file_of_level(setup_, level)).string()));
    }
  }
}

NextIdea Ladder::idea_of(const SpeedFamily& family) const {
  return {.family = family.name,
          .name = family.idea,
          .text = family.lesson,
          .picture = describe(family.example) + "\n\n" + draw(family.example),
          .manual = short_path(setup_.compile.kit / "solution/README.md"),
          .section = kSpeedLevels.at(family.level).section};
}

}  // namespace wsjudge
