#include <fmt/format.h>

#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/cli/load.h"
#include "judge/judging/load_cases.h"
#include "judge/judging/save.h"
#include "judge/judging/solution_reference.h"
#include "judge/word_search/problem.h"

namespace wsjudge {
namespace {

constexpr std::size_t kCasesListed = 10;
constexpr const char* kSolutionAdvice =
    "A case of another problem is saved for one solution; name that with --solution FILE.";

// The case with the reference's answer. Throws if that differs from the given one, or neither
// exists.
TestCase with_answer(const TestCase& given, const Problem& problem, Reference* reference) {
  const auto refusal = [&](const std::string& cause) {
    return std::runtime_error(given.address + ": nothing was written, as " + cause);
  };
  if (reference == nullptr) {
    if (given.expected) return given;
    throw refusal(
        "this case has no answer; put `Output:` and the answer after it, or pass --against GOOD");
  }

  TestCase answered = given;
  answered.expected = reference->answer(given.inputs);
  if (!answered.expected) {
    const std::string cause = reference->name + " gives no answer: " + reference->why_unable;
    if (!given.expected) throw refusal(cause);
    print_note(given.address + ": the given answer is not confirmed, as " + cause);
    return given;
  }

  reference->confirm(answered);
  const std::string answer = one_line(*answered.expected);
  if (!given.expected || problem.accepts(given, answer)) return answered;
  throw refusal(fmt::format("the given answer is {}, but {} says {}\n{}", shown(*given.expected),
                            reference->name, shown(*answered.expected),
                            problem.explain({given, {Verdict::kWA, answer}}, {}, kSolvingSeconds)));
}

}  // namespace

int add_command(const AddArguments& arguments) {
  // Either file says what the problem is.
  std::optional<Solution> own;
  if (!arguments.solution.empty()) own = load_solution(arguments.solution, arguments.flags);
  std::shared_ptr<Problem> problem = own ? own->shared_problem() : make_word_search_problem();
  std::shared_ptr<Reference> reference = problem->reference(arguments.flags.limits.seconds);
  if (!arguments.against.empty()) {
    Solution good = load_good_solution(arguments.against, arguments.flags, own ? &*own : nullptr);
    problem = good.shared_problem();
    reference = make_reference(std::move(good));
  }

  const bool lacks_a_folder = !own && problem->suite.empty() && !contains(*arguments.name, "/");
  if (lacks_a_folder) throw std::runtime_error(kSolutionAdvice);
  PairWriter writer(*arguments.name, saving_folder(*problem, arguments.solution), arguments.force);

  const CaseSource source = pasted_source(arguments.input);
  std::vector<TestCase> cases;
  try {
    cases = load_inputs({source}, *problem);
  } catch (const std::runtime_error& error) {
    if (own || problem->suite.empty()) throw;
    throw std::runtime_error(fmt::format("{}\n{}", error.what(), kSolutionAdvice));
  }

  std::string summary;
  for (const TestCase& given : cases) {
    const TestCase test = with_answer(given, *problem, reference.get());
    writer.add(*problem, test);
    for (const Value& input : test.inputs) summary += shown(*input) + ' ';
    summary +=
        "-> " + shown(*test.expected) + (given.expected ? "" : ", by " + reference->name) + '\n';
  }
  print_lines(writer.commit());
  print_lines(cases.size() <= kCasesListed ? summary : count_of(cases.size(), "case"), kIndent);
  return 0;
}

}  // namespace wsjudge
