#include "judge/judging/stress.h"

#include <fmt/format.h>

#include "judge/base/clock.h"
#include "judge/base/terminal.h"
#include "judge/base/text.h"
#include "judge/judging/counterexample.h"

namespace wsjudge {
namespace {

// Each batch gets a process of its own, which bounds the earlier calls that a failure can need.
constexpr std::size_t kFirstBatch = 64;
constexpr std::size_t kLargestBatch = 16384;

// For a pass: the different inputs of a problem without a suite, unless its constraints allow no
// more; and the cases that must be left where the reference has refused most inputs.
constexpr std::size_t kFewestInputs = 100;
constexpr std::uint64_t kFewestCases = 20;

constexpr double kMakingSeconds = 0.25;
constexpr double kLargeInputSeconds = 10;        // No further one is begun after this.
constexpr double kShareBeforeLargeInputs = 0.3;  // Of the time.
constexpr std::size_t kMostPastedBytes = 400;    // Of an input of the largest size.

// Searches until the result has a counterexample, or time is up.
class FailureSearch {
 public:
  FailureSearch(Solution& solution, const StressPlan& plan, StressResult& result)
      : solution_(solution), plan_(plan), generator_(*plan.maker.generator), result_(result) {}

  void run() {
    for (const TestCase& example : plan_.examples) add_case(example.inputs);
    for (std::size_t size = kFirstBatch; goes_on() && fill_batch(size);
         size = std::min(2 * size, kLargestBatch)) {
      if (result_.seconds > kShareBeforeLargeInputs * plan_.seconds) try_large_inputs();
      if (!result_.counterexample) run_batch();
    }
    try_large_inputs();  // However slow the small inputs were, the large ones have their turn.
  }

  bool has_tried_enough() const {
    const bool lost_most = result_.tried < kFewestCases && result_.tried <= result_.rejected;
    const bool has_suite = !solution_.problem().suite.empty();
    return !lost_most &&
           (has_suite || different_.size() == kFewestInputs || generator_.coverage.has_made_all);
  }

 private:
  bool goes_on() {
    if (progress_is_due())
      show_progress(
          fmt::format("{:.0f} s: {} tried", now() - start_, count_of(result_.tried, "case")));
    result_.seconds = now() - start_;
    return !result_.counterexample && result_.seconds < plan_.seconds;
  }

  void add_case(const Values& inputs) {
    TestCase test = plan_.maker.make(inputs);
    if (test.expected) {
      batch_.push_back(std::move(test));
    } else {
      ++result_.rejected;
    }
  }

  // Returns whether any input is left. A slow generator or reference must not hold back the cases
  // that are ready.
  bool fill_batch(std::size_t size) {
    const double deadline = now() + kMakingSeconds;
    while (batch_.size() < size && !is_exhausted_) {
      const std::optional<Values> inputs = generator_.next();
      is_exhausted_ = !inputs;
      if (inputs) add_case(*inputs);
      if (!goes_on() || now() > deadline) break;
    }
    return !batch_.empty() || !is_exhausted_;
  }

  // The cases that do not run stay for the next batch.
  void run_batch() {
    std::size_t done = 0;
    solution_.run_process(batch_, [&](std::size_t i, Outcome& outcome) {
      // A small leak adds up over more calls than any online judge makes.
      const bool is_leak = outcome.verdict == Verdict::kMLE && i >= kFirstBatch &&
                           solution_.runner().passes_alone(batch_[i], outcome);
      if (is_leak) return false;

      ++done;
      ++result_.tried;
      if (different_.size() < kFewestInputs)
        different_.insert(solution_.problem().encode(batch_[i].inputs));
      if (outcome.failed())
        result_.counterexample = {batch_[i], outcome, "", {batch_.begin(), batch_.begin() + i}};
      return goes_on();
    });
    batch_.erase(batch_.begin(), batch_.begin() + done);
  }

  // The solution's failure stands even where the reference is too slow to answer.
  void try_large_inputs() {
    const double deadline = now() + kLargeInputSeconds;
    while (!result_.counterexample) {
      const std::optional<LargeInput> large = generator_.next_large();
      if (!large) return;
      if (now() > deadline) continue;  // They are used up all the same.

      show_progress("trying an input of the largest size");
      const std::optional<Value> answer = plan_.maker.reference->answer_large(large->inputs);
      ++(answer ? result_.tried : result_.rejected);
      if (!answer) continue;

      const TestCase test = {large->inputs, *answer, plan_.maker.mode};
      const Outcome outcome = solution_.run_alone(test);
      if (!outcome.failed()) continue;
      result_.counterexample = {test, outcome};
      result_.large_input = large->description;
    }
  }

  Solution& solution_;
  const StressPlan& plan_;
  Generator& generator_;
  StressResult& result_;
  double start_ = now();
  std::vector<TestCase> batch_;  // In the order of the generator.
  std::set<std::string> different_;
  bool is_exhausted_ = false;  // The generator has no new input left.
};

}  // namespace

StressResult stress(Solution& solution, const StressPlan& plan) {
  StressResult result = {{}, plan.seed, plan.against};
  FailureSearch search(solution, plan, result);
  search.run();
  result.coverage = plan.maker.generator->coverage;
  describe(solution, !result.counterexample, plan.maker.mode, result);

  const Problem& problem = solution.problem();
  if (!result.counterexample) {
    result.verdict = search.has_tried_enough() ? Verdict::kAC : Verdict::kBAD;
    result.hints = problem.hints({}, solution.runner());
    return result;
  }

  CaseResult& failure = *result.counterexample;
  if (result.large_input.empty()) shrink_failure(failure, solution, plan.maker);
  result.verdict = failure.outcome.verdict;
  result.hints = problem.hints({&failure}, solution.runner());
  explain(failure, problem, result.hints);

  for (const TestCase& call : calls_of(failure))
    result.to_paste += problem.console_form(call.inputs);
  const bool is_too_long = !result.large_input.empty() && result.to_paste.size() > kMostPastedBytes;
  if (is_too_long || !failure.test.expected) result.to_paste.clear();
  return result;
}

}  // namespace wsjudge
