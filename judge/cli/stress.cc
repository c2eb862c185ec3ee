#include "judge/word_search/stress.h"

#include <fmt/core.h>

#include <random>

#include "judge/base/text.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/report/report.h"
#include "judge/word_search/draw.h"
#include "judge/word_search/explain.h"
#include "judge/word_search/reference.h"
#include "judge/word_search/save.h"

namespace wsjudge {
namespace {

constexpr std::size_t kEarlierCallsShown = 3;

std::string explain(const Counterexample& found) {
  const Case& last = found.calls.back();
  std::string text = explain_failure(last, reference_answer(last), found.outcome, 0);
  if (const std::size_t earlier = found.calls.size() - 1; earlier > 0) {
    text +=
        fmt::format("\n\nIt passes alone and fails after {}, so state is kept between calls.\n{}",
                    count_of(earlier, "earlier call"), kKeptStateAdvice);
    for (std::size_t i = 0; i < earlier && earlier <= kEarlierCallsShown; ++i) {
      const Case& c = found.calls[i];
      text += fmt::format("\n\nEarlier call: {}\n\n{}", describe(c), draw(c));
    }
  }
  if (!found.repeats) {
    text +=
        "\n\nIt did not fail again in a fresh process, so the result depends on chance or on "
        "uninitialised memory. Try --sanitize.";
  }
  if (found.cut_short) text += "\n\nShrinking ran out of time, so a smaller case may exist.";
  return text + prints_section(found.outcome);
}

Stressed search_for_failure(const Options& options, std::uint64_t seed) {
  Progress progress;
  const Cache cache(Cache::default_folder());
  const Program program = compile_solution(cache, options, progress);
  progress.show("");
  if (!options.json) {
    print_lines(fmt::format("Searching for up to {} s with seed {}", options.stress_seconds, seed));
  }
  return stress(program, options.limits, seed, options.stress_seconds, [&](const Stressed& so_far) {
    if (so_far.found) return progress.show("shrinking a counterexample");
    progress.update([&] {
      return fmt::format("{:.0f} s: {} tried", so_far.seconds, count_of(so_far.tried, "case"));
    });
  });
}

}  // namespace

int stress_command(const Options& options) {
  std::optional<PairWriter> writer;
  if (options.name) writer.emplace(*options.name, custom_folder(), options.force);
  StressReport report = {.solution = solution_file(options),
                         .seed = options.seed.value_or(std::random_device()() % 1'000'000)};
  Stressed result;
  try {
    result = search_for_failure(options, report.seed);
  } catch (const CompileError& error) {
    report.verdict = Verdict::kCE;
    report.message = error.what();
  }
  report.tried = result.tried;
  report.seconds = result.seconds;
  if (result.found) {
    report.verdict = result.found->outcome.verdict;
    report.message = explain(*result.found);
    for (const Case& c : result.found->calls) {
      const bool answer = reference_answer(c);
      report.calls.push_back(json_form(c, answer));
      report.to_paste += console_form(c);
      if (writer) writer->add(c, answer);
    }
  }

  int status = report.verdict == Verdict::kAC ? 0 : 1;
  try {
    if (writer && result.found) report.saved = writer->commit();
  } catch (const std::runtime_error& error) {  // The counterexample must not be lost with it.
    print_error(error.what(), false);
    status = 2;
  }
  if (options.json) {
    print_json(report);
  } else {
    print_text(report);
  }
  return status;
}

}  // namespace wsjudge
