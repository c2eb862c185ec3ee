#include "judge/judging/stress.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "judge/cli/advice.h"
#include "judge/cli/commands.h"
#include "judge/cli/kit.h"
#include "judge/cli/subject.h"
#include "judge/inputs/generator.h"
#include "judge/judging/program_generator.h"
#include "judge/judging/save.h"
#include "judge/judging/solution_reference.h"
#include "judge/report/report.h"
#include "judge/report/terminal.h"
#include "judge/word_search/problem.h"

namespace wsjudge {
namespace {

constexpr std::uint64_t kRandomSeeds = 1'000'000;  // Short enough to type again.

constexpr std::size_t kFewestInputs = 100;  // For a pass, unless the constraints allow no more.

// Most inputs that are made here are small, so one that takes the good solution longer is no case.
constexpr double kGoodSecondsOnSmallInputs = 0.1;

std::unique_ptr<Reference> reference_for(const Subject& subject, const Options& options,
                                         const Setup& setup) {
  if (options.against.empty()) return make_word_search_reference();
  const Subject good = load_good_subject(options, setup);
  require_same_types(subject, good);
  Limits limits = setup.limits;
  if (options.generator.empty() && !subject.is_word_search)
    limits.seconds = kGoodSecondsOnSmallInputs * limits.seconds / Limits().seconds;
  return std::make_unique<SolutionReference>(good.submission, good.contract(), limits);
}

CaseMaker case_maker(const Subject& subject, const Options& options, const Setup& setup,
                     std::uint64_t seed) {
  if (!subject.is_word_search && options.against.empty()) {
    throw std::runtime_error(
        fmt::format("{}: the kit has no solution of `{}`, so name a good one with --against FILE.",
                    subject.file.string(), subject.method()));
  }
  const Problem& problem = *subject.problem;
  const bool needs_examples = !subject.is_word_search && options.generator.empty();
  std::vector<FoundCase> examples;
  if (needs_examples || !options.cases.empty())
    examples = load_cases(case_sources(subject, options), problem, Answers::kOptional);
  require_usable(examples);

  CaseMaker maker = {.problem = problem, .leeway = {problem.order()}};
  for (const FoundCase& example : examples) {
    maker.examples.push_back(example.test);
    maker.leeway = std::max(maker.leeway, example.test->leeway());
  }
  if (!subject.is_word_search) maker.fewest_inputs = kFewestInputs;
  maker.reference = reference_for(subject, options, setup);
  if (!options.generator.empty()) {
    maker.generator = std::make_unique<ProgramGenerator>(options.generator, problem, seed);
  } else if (subject.is_word_search) {
    maker.generator = make_word_search_generator(seed);
  } else {
    maker.generator = make_legal_generator(problem.contract(), examples, seed);
  }
  return maker;
}

int exit_status_for(const StressResult& result, bool failed_to_save) {
  return failed_to_save ? 2 : exit_status_of(result.verdict);
}

int report(StressResult result, const Options& options, std::optional<PairWriter> writer) {
  for (std::string& note : notes_on_solution(options)) result.warnings.push_back(std::move(note));
  std::string saved;
  bool failed_to_save = false;
  try {
    if (writer && result.has_known_answer()) {
      for (const CasePtr& call : result.counterexample->calls) writer->add(*call);
      saved = writer->commit();
    }
  } catch (const std::runtime_error& error) {  // The counterexample must not be lost with it.
    print_error(error.what(), false);
    failed_to_save = true;
  }
  if (options.json) {
    print_json(result);
    return exit_status_for(result, failed_to_save);
  }
  print_text(result, saved, options.verbose);
  const std::optional<Counterexample>& found = result.counterexample;
  if (found && (result.can_be_pasted() || !saved.empty())) {
    const bool has_file = !saved.empty() && found->calls.size() == 1;
    const std::string the_case =
        has_file ? writer->input_file() : case_as_argument(found->failing_case());
    print_lines(trace_advice(options, result.solution, the_case, found->outcome.by_sanitizer));
  }
  return exit_status_for(result, failed_to_save);
}

int stress_file(const fs::path& file, const Options& options, std::uint64_t seed) {
  Progress progress;
  const Setup setup = setup_of(options).reporting_to(progress);
  const Subject subject = load_subject(file, options, setup);
  std::optional<PairWriter> writer;
  if (options.name) writer.emplace(*options.name, subject.saving_folder(), options.force);
  const CaseMaker maker = case_maker(subject, options, setup, seed);
  Attempt attempt(*subject.problem, *subject.submission, setup.limits);
  progress.show("");
  if (!options.json) {
    if (options.verbose) print_lines("Compiled by " + attempt.program().compiler);
    print_lines(fmt::format("Searching for up to {} s with seed {}", options.stress_seconds, seed));
  }
  StressResult result = stress(attempt, maker, options.stress_seconds, progress);
  progress.show("");
  result.solution = file;
  result.method = subject.method();
  result.is_word_search = subject.is_word_search;
  result.against = options.against;
  result.seed = seed;
  return report(std::move(result), options, std::move(writer));
}

}  // namespace

int stress_command(const Options& options) {
  const fs::path file = solution_files(options)[0];
  const std::uint64_t seed = options.seed.value_or(std::random_device()() % kRandomSeeds);
  try {
    return stress_file(file, options, seed);
  } catch (const CompileError& error) {
    return report(
        {.verdict = Verdict::kCE, .solution = file, .seed = seed, .message = error.what()}, options,
        std::nullopt);
  }
}

}  // namespace wsjudge
