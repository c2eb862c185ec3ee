#include "judge/function/checker.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace wsjudge {
namespace {

constexpr const char* kCheckerName = "check";

Signature checker_signature(const Contract& checked) {
  const auto* const function = dynamic_cast<const FunctionContract*>(&checked);
  if (function == nullptr) {
    throw std::runtime_error(
        fmt::format("--checker is for a function, and `{}` is a design class", checked.name()));
  }
  Signature signature = {kCheckerName, function->signature().inputs, {Element::kBool}};
  signature.inputs.push_back({"expected", function->answer_type()});
  signature.inputs.push_back({"got", function->answer_type()});
  return signature;
}

void require_signature(const Contract& compiled, const Signature& wanted, const fs::path& file) {
  const auto* const function = dynamic_cast<const FunctionContract*>(&compiled);
  if (function != nullptr && function->signature().result == wanted.result &&
      std::ranges::equal(function->signature().inputs, wanted.inputs, same_on_the_wire,
                         &Signature::Input::type, &Signature::Input::type)) {
    return;
  }
  std::vector<std::string> parameters;
  parameters.reserve(wanted.inputs.size());
  for (const Signature::Input& input : wanted.inputs)
    parameters.push_back(input.type.name() + ' ' + input.name);
  throw std::runtime_error(fmt::format("{}: the checker must be bool check({})", file.string(),
                                       fmt::join(parameters, ", ")));
}

}  // namespace

Checker::Checker(const fs::path& file, const Contract& checked, const CompileOptions& options,
                 Limits limits)
    : call_(checker_signature(checked)), oracle_({&program_, limits}) {
  const auto choose = [](const Outline& outline) { return choose_target(outline, kCheckerName); };
  try {
    submission_ = std::make_unique<Submission>(file, choose, options);
    program_ = submission_->link();
  } catch (const CompileError& error) {
    throw std::runtime_error(std::string("the checker does not compile\n") + error.what());
  }
  require_signature(*submission_->contract(), call_.signature(), file);
}

bool Checker::accepts(const BoundCase& bound, const Json& actual) {
  // The position of a cycle is no parameter.
  const std::size_t parameters = call_.signature().inputs.size() - 2;
  Values values(bound.inputs.begin(), bound.inputs.begin() + parameters);
  values.push_back(bound.expected);
  values.push_back(make_value(actual));
  const bool is_a_value_at_all = call_.input_misfit(values, values.size() - 1).empty();
  if (!is_a_value_at_all) return false;

  const Outcome outcome = oracle_.ask(call_.encode(values));
  if (outcome.answered()) return outcome.answer == "true";
  throw std::runtime_error(fmt::format("{}: the checker failed, so there is no verdict\n{}{}",
                                       program_.source.string(), call_.picture(values),
                                       outcome.cause));
}

}  // namespace wsjudge
