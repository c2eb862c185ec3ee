#include "judge/judging/stress.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "judge/base/text.h"
#include "judge/cli/advice.h"
#include "judge/cli/choose.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/judging/save.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"

namespace wsjudge {
namespace {

constexpr std::uint64_t kRandomSeeds = 1'000'000;  // Short enough to type again.

StressResult stress_source(const Source& source, const Options& options, std::uint64_t seed) {
  const std::unique_ptr<Problem> problem = choose_problem(source, options);
  const CaseStream cases = problem->generate(seed);
  try {
    Progress progress;
    Attempt attempt(*problem, source, setup_of(options), progress);
    progress.show("");
    if (!options.json) {
      if (options.verbose) print_lines("Compiled by " + attempt.program().compiler);
      print_lines(
          fmt::format("Searching for up to {} s with seed {}", options.stress_seconds, seed));
    }
    return stress(attempt, cases, options.stress_seconds, progress);
  } catch (const CompileError& error) {
    return {.verdict = Verdict::kCE, .message = error.what()};
  }
}

// The counterexample on one line, as `debug` takes it.
std::string as_argument(const MadeCase& counterexample) {
  const WrittenPair written = counterexample.written();
  std::string text = written.input + written.answer;
  std::ranges::replace(text, '\n', ' ');
  return std::string(trimmed(text));
}

}  // namespace

int stress_command(const Options& options) {
  std::optional<PairWriter> writer;
  if (options.name) writer.emplace(*options.name, custom_folder(), options.force);
  const Source source = read_source(solution_files(options)[0]);
  const std::uint64_t seed = options.seed.value_or(std::random_device()() % kRandomSeeds);
  StressResult result = stress_source(source, options, seed);
  result.solution = source.file;
  result.seed = seed;
  for (std::string& note : notes_on_solution(options)) result.warnings.push_back(std::move(note));

  int status = result.verdict == Verdict::kAC ? 0 : 1;
  std::string saved;
  try {
    if (writer && !result.calls.empty()) {
      for (const MadePtr& call : result.calls) writer->add(call->written());
      saved = writer->commit();
    }
  } catch (const std::runtime_error& error) {  // The counterexample must not be lost with it.
    print_error(error.what(), false);
    status = 2;
  }
  if (options.json) {
    print_json(result);
    return status;
  }
  print_text(result, saved);
  if (!result.calls.empty()) {
    const bool has_file = !saved.empty() && result.calls.size() == 1;
    const std::string the_case =
        has_file ? writer->input_file() : as_argument(*result.calls.back());
    print_lines(debug_advice(options, source.file, the_case, result.by_sanitizer));
  }
  return status;
}

}  // namespace wsjudge
