#include "judge/judging/solution_reference.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace wsjudge {

constexpr double kLargeInputPatience = 10;  // Times its limit for a small one.

SolutionReference::SolutionReference(std::shared_ptr<const Submission> submission,
                                     std::shared_ptr<const Contract> contract, Limits limits)
    : submission_(std::move(submission)),
      contract_(std::move(contract)),
      program_(submission_->link()),
      runner_{.program = &program_, .limits = limits, .locates_crashes = false},
      oracle_(runner_) {}

Value SolutionReference::answer(const Values& inputs) {
  const Outcome outcome = oracle_.ask(contract_->encode(inputs));
  if (!outcome.answered()) {
    last_failure_ = outcome.cause;
    return nullptr;
  }
  Json value = parse_answer(outcome.answer);
  if (!value.is_object()) return make_value(std::move(value));
  last_failure_ = "its answer is not UTF-8";
  return nullptr;
}

std::optional<Value> SolutionReference::answer_large(const Values& inputs) {
  Runner patient = runner_;
  patient.limits.seconds *= kLargeInputPatience;
  const Outcome outcome = Oracle(patient).ask(contract_->encode(inputs));
  if (outcome.over_a_limit() || outcome.overflowed_stack) return Value();
  if (!outcome.answered()) return std::nullopt;
  return make_value(parse_answer(outcome.answer));
}

// The answer came from a process that had answered many inputs before.
void SolutionReference::confirm(const TestCase& test) {
  const Outcome fresh = Oracle(runner_).ask(contract_->encode(test.inputs()));
  // A new process may be slower, which shows no kept state.
  if (fresh.over_a_limit() || (fresh.answered() && test.accepts(fresh.answer))) return;
  throw std::runtime_error(fmt::format(
      "{} cannot be the good solution, as it does not answer this input the same way twice; does "
      "it keep state between calls?\n{}",
      program_.source.string(), test.picture()));
}

}  // namespace wsjudge
