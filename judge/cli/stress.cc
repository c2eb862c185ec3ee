#include <fmt/format.h>

#include <random>

#include "judge/base/terminal.h"
#include "judge/cli/advice.h"
#include "judge/cli/load.h"
#include "judge/inputs/generator.h"
#include "judge/judging/counterexample.h"
#include "judge/judging/load_cases.h"
#include "judge/judging/program_generator.h"
#include "judge/judging/save.h"
#include "judge/judging/solution_reference.h"
#include "judge/judging/stress.h"
#include "judge/report/report.h"

namespace wsjudge {
namespace {

constexpr std::uint64_t kRandomSeeds = 1'000'000;  // Short enough to type again.

// Most inputs that are made from constraints are small, so one that takes the good solution more
// than this share of the time limit is no case.
constexpr double kGoodSolutionsShare = 0.05;

StressPlan plan_for(const Solution& solution, const Paths& paths, const StressArguments& arguments,
                    std::uint64_t seed) {
  const Problem& problem = solution.problem();
  StressPlan plan = {
      seed,
      arguments.seconds,
      arguments.against,
      {problem.generator(seed), problem.reference(Limits().seconds), {problem.order}}};
  CaseMaker& maker = plan.maker;
  if (!maker.reference && plan.against.empty()) {
    throw std::runtime_error(
        fmt::format("{}: the kit has no solution of `{}`, so name a good one with --against FILE.",
                    solution.file().string(), problem.name()));
  }

  if (!arguments.generator.empty())
    maker.generator = make_program_generator(arguments.generator, problem, seed);
  if (plan.against.empty()) return plan;

  if (!maker.generator || !paths.roots.empty())
    plan.examples = load_inputs(case_files(solution, paths).sources, problem);
  for (const TestCase& example : plan.examples) maker.mode = std::max(maker.mode, example.mode);

  SolutionFlags flags = arguments.flags;
  if (!maker.generator) {
    maker.generator = make_legal_generator(problem, plan.examples, seed);
    flags.limits.seconds *= kGoodSolutionsShare;
  }
  maker.reference = make_reference(load_good_solution(arguments.against, flags, &solution));
  return plan;
}

// Returns whether it could. The counterexample must not be lost with it.
bool save_counterexample(PairWriter& writer, StressResult& result) try {
  CaseResult& failure = *result.counterexample;
  for (const TestCase& call : calls_of(failure)) writer.add(*result.problem, call);
  result.saved = writer.commit();
  if (failure.earlier.empty()) failure.test.address = writer.input_file();
  return true;
} catch (const std::runtime_error& error) {
  print_note(error.what());
  return false;
}

int stress_file(const Paths& paths, const StressArguments& arguments, std::uint64_t seed) {
  Solution solution = load_solution(paths.solutions[0], arguments.flags);
  std::optional<PairWriter> writer;
  if (arguments.save)
    writer.emplace(*arguments.save, saving_folder(solution.problem(), solution.file()),
                   arguments.force);

  const StressPlan plan = plan_for(solution, paths, arguments, seed);
  if (!arguments.json)
    print_lines(fmt::format("Searching for up to {} s with seed {}", plan.seconds, seed));
  StressResult result = stress(solution, plan);

  const bool can_save = writer && result.counterexample && result.counterexample->test.expected;
  const bool failed_to_save = can_save && !save_counterexample(*writer, result);
  if (arguments.json) {
    print_json(result);
  } else {
    print_text(result, arguments.verbose);
    if (!result.to_paste.empty() || !result.saved.empty())
      advise_trace(result.solution, *result.counterexample, arguments.flags);
  }
  return exit_status_of(failed_to_save ? Verdict::kBAD : result.verdict);
}

}  // namespace

int stress_command(const StressArguments& arguments) {
  const Paths paths = resolve_paths(arguments.paths, arguments.solution,
                                    {arguments.against, arguments.flags.checker});
  if (paths.solutions.size() > 1)
    throw std::runtime_error("stress takes one solution at a time; name a good one with --against");
  if (paths.names_cases && arguments.against.empty()) {
    throw std::runtime_error(
        paths.roots[0].path.string() +
        " is not a C++ file; stress makes its own cases, unless --against names a good solution");
  }

  const std::uint64_t seed = arguments.seed.value_or(std::random_device()() % kRandomSeeds);
  try {
    return stress_file(paths, arguments, seed);
  } catch (const CompileError& error) {
    if (!arguments.json) throw;
    print_json(StressResult{{Verdict::kCE, error.file, error.what()}, seed});
    return exit_status_of(Verdict::kCE);
  }
}

}  // namespace wsjudge
