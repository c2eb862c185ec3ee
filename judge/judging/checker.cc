#include "judge/judging/checker.h"

#include <fmt/format.h>

#include "judge/function/function_problem.h"
#include "judge/judging/solution.h"

namespace wsjudge {
namespace {

constexpr const char* kCheckerName = "check";

void require_signature(const Solution& checker, const Signature& wanted) {
  const auto* const function = dynamic_cast<const FunctionProblem*>(&checker.problem());
  if (function != nullptr && function->signature.result == wanted.result &&
      std::ranges::equal(function->signature.inputs, wanted.inputs, same_on_the_wire,
                         &Signature::Input::type, &Signature::Input::type)) {
    return;
  }

  std::string parameters;
  for (const auto& [name, type] : wanted.inputs)
    parameters += (parameters.empty() ? "" : ", ") + type.name() + ' ' + name;
  throw std::runtime_error(
      fmt::format("{}: the checker must be bool check({})", checker.file().string(), parameters));
}

}  // namespace

void use_checker(Problem& problem, const fs::path& file, const CompileOptions& options,
                 Limits limits) try {
  auto* const checked = dynamic_cast<FunctionProblem*>(&problem);
  if (checked == nullptr)
    throw std::runtime_error("--checker is for a function, and `" + problem.name() +
                             "` is a design class");

  Signature wanted = {kCheckerName, checked->signature.inputs, {Element::kBool}};
  for (const char* name : {"expected", "got"})
    wanted.inputs.push_back({name, checked->signature.answer_type()});

  const auto choose = [](const Outline& outline) { return choose_target(outline, kCheckerName); };
  const auto checker = std::make_shared<Solution>(file, choose, options, limits);
  require_signature(*checker, wanted);

  checked->checker = [checker, call = FunctionProblem(wanted),
                      worker = std::make_shared<Worker>(checker->runner())](const TestCase& test,
                                                                            const Json& actual) {
    Values values = test.inputs;
    values.resize(call.signature.inputs.size() - 2);  // The position of a cycle is no parameter.
    values.insert(values.end(), {test.expected, make_value(actual)});
    const bool is_a_value_at_all = call.input_misfit(values, values.size() - 1).empty();
    if (!is_a_value_at_all) return false;

    const Outcome outcome = worker->ask(call.encode(values));
    if (outcome.answered()) return outcome.answer == "true";
    throw std::runtime_error(fmt::format("{}: the checker failed, so there is no verdict\n{}{}",
                                         checker->file().string(), call.picture(values),
                                         outcome.full_cause()));
  };
} catch (const CompileError& error) {
  throw std::runtime_error(std::string("the checker does not compile\n") + error.what());
}

}  // namespace wsjudge
