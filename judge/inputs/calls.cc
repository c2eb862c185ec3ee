#include "judge/inputs/calls.h"

#include <algorithm>

#include "judge/function/function_problem.h"
#include "judge/function/values.h"

namespace wsjudge::legal {

CallForm::CallForm(const Problem& problem, const TestCase& example)
    : problem_(problem), design_(dynamic_cast<const DesignProblem*>(&problem)) {
  if (design_ != nullptr) return;
  const Values& inputs = example.inputs;
  const std::vector<Signature::Input>& own =
      dynamic_cast<const FunctionProblem&>(problem).signature.inputs;
  std::vector<std::string> names = example.statement->input_names;
  names.resize(inputs.size());
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    // The Constraints use the names of the examples, which a solution may have changed.
    const bool is_renamed =
        !names[i].empty() && std::ranges::count(own, names[i], &Signature::Input::name) == 0;
    const bool has_its_type = i < own.size() && misfit(*inputs[i], own[i].type).empty();
    function_.inputs.push_back({is_renamed ? names[i] : problem.input_name(i),
                                has_its_type ? own[i].type : Type{Element::kInt}});
  }
}

CallList CallForm::calls_in(const Values& inputs) const {
  if (design_ == nullptr) {
    Json arguments = Json::array();
    for (const Value& input : inputs) arguments.push_back(*input);
    return {{&function_, arguments}};
  }
  CallList calls;
  for (const Json& arguments : *inputs[1])
    calls.push_back({&design_->method_at(inputs, calls.size()), arguments});
  return calls;
}

Values CallForm::inputs_of(const CallList& calls) const try {
  Json lists = {Json::array(), Json::array()};
  for (const Call& call : calls) {
    lists[0].push_back(call.function->name);
    lists[1].push_back(call.arguments);
  }
  Example example;
  for (Json& input : design_ != nullptr ? lists : lists[1][0])
    example.inputs.push_back({"", make_value(std::move(input))});
  return problem_.bind(example, "").inputs;
} catch (const ReadError&) {
  return {};
}

std::vector<std::size_t> arguments_of(const Signature& function, Domain& domain) {
  std::vector<std::size_t> indices;
  for (const Signature::Input& input : function.inputs) {
    const auto found = std::ranges::find_if(domain.arguments, [&](const Argument& one) {
      return one.name == input.name && one.type == input.type;
    });
    indices.push_back(found - domain.arguments.begin());
    if (found == domain.arguments.end()) domain.arguments.emplace_back(input.name, input.type);
  }
  return indices;
}

std::vector<Assignment> assignments_of(const CallList& calls, Domain& domain) {
  std::vector<Assignment> assignments;
  for (const Call& call : calls) {
    Assignment assignment = assignments.empty() ? Assignment() : assignments[0];
    const std::vector<std::size_t> indices = arguments_of(*call.function, domain);
    for (std::size_t i = 0; i < std::min(indices.size(), call.arguments.size()); ++i) {
      if (misfit(call.arguments[i], call.function->inputs[i].type).empty())
        assignment[indices[i]] = call.arguments[i];
    }
    assignments.push_back(std::move(assignment));
  }
  return assignments;
}

}  // namespace wsjudge::legal
