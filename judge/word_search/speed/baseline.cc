#include "judge/word_search/speed/baseline.h"

#include "judge/judging/stopping_rule.h"
#include "judge/word_search/entry_point.h"
#include "judge/word_search/speed/families.h"

namespace wsjudge {
namespace {

constexpr double kLevelCompileSeconds = 300;  // --compile-limit is for the attempt.

}  // namespace

fs::path file_of_level(const Setup& setup, std::size_t level) {
  return setup.compile.kit / "solution" / kSpeedLevels.at(level).file;
}

std::optional<CompiledLevel> compile_level(const Setup& setup, std::size_t level) {
  const auto choose = [](const Outline& outline) {
    Target target = choose_entry_point(outline, "");
    if (!is_word_search(target)) throw NoEntryPoint("It is no Word Search.");
    return target;
  };
  const fs::path file = file_of_level(setup, level);
  if (!fs::exists(file)) return std::nullopt;
  CompileOptions options = setup.compile;
  options.seconds = kLevelCompileSeconds;
  try {
    auto submission = std::make_unique<Submission>(file, choose, options);
    Program program = submission->link();
    return CompiledLevel{std::move(submission), std::move(program)};
  } catch (const CompileError&) {
    return std::nullopt;
  }
}

std::optional<double> time_plain_backtracking(const Setup& setup, Tests tests,
                                              double most_seconds) {
  const std::optional<CompiledLevel> plain = compile_level(setup, 0);
  if (!plain) return std::nullopt;
  const Runner runner = {&plain->program, {.seconds = most_seconds}, false};
  double seconds = 0;
  bool is_usable = true;
  runner.run_process(tests, [&](std::size_t, Outcome& outcome) {
    seconds += charged_seconds(outcome);
    is_usable = !outcome.failed() && seconds <= most_seconds;
    return is_usable;
  });
  return is_usable && seconds > 0 ? std::optional(seconds) : std::nullopt;
}

}  // namespace wsjudge
