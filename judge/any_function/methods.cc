#include "judge/any_function/methods.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "judge/any_function/binding.h"
#include "judge/base/text.h"

namespace wsjudge::any_function {
namespace {

bool is_constructor(const Function& function) {
  return function.name == function.owner && function.result != "~";
}

std::size_t required_parameters(const Function& function) {
  return std::ranges::count(function.parameters, false, &Parameter::has_default);
}

// The names that each function calls, by its full name.
using CallGraph = std::map<std::string, std::set<std::string>>;

// To pass a static method on is to call it. Any other name in an argument may be a variable's.
std::set<std::string> callees_of(const Function& caller, const Outline& outline) {
  std::set<std::string> callees = caller.calls;
  for (const Function& function : outline.functions) {
    if (contains(function.result, "static ") && caller.passes.contains(function.name))
      callees.insert(function.name);
  }
  return callees;
}

// Those that it calls itself, or through others of its class.
std::set<std::string> names_reached(const Function& start, const Outline& outline,
                                    const CallGraph& calls) {
  std::set<std::string> reached = callees_of(start, outline);
  std::vector<std::string> unvisited(reached.begin(), reached.end());
  while (!unvisited.empty()) {
    const auto callee = calls.find(Function{unvisited.back(), start.owner}.full_name());
    unvisited.pop_back();
    if (callee == calls.end()) continue;
    for (const std::string& name : callee->second) {
      if (reached.insert(name).second) unvisited.push_back(name);
    }
  }
  return reached;
}

std::string design_sentence(const std::string& name) {
  return fmt::format(
      "{} is a design class, which is not supported: the judge calls one function of a class "
      "Solution that needs no arguments to be made.",
      name);
}

}  // namespace

std::vector<const Function*> outer_functions(const Outline& outline) {
  CallGraph calls;
  for (const Function& function : outline.functions)
    calls[function.full_name()].merge(callees_of(function, outline));
  std::map<const Function*, std::set<std::string>> reached;
  for (const Function& function : outline.functions)
    reached[&function] = names_reached(function, outline, calls);

  std::vector<const Function*> outer;
  for (const Function& function : outline.functions) {
    // A caller that takes nothing is the user's own test. Two that call each other both stay.
    const auto is_its_user = [&](const Function& caller) {
      const bool may_be_first = is_constructor(caller) || !caller.parameters.empty();
      return caller.owner == function.owner && (caller.is_public || !function.is_public) &&
             may_be_first && reached[&caller].contains(function.name) &&
             !reached[&function].contains(caller.name);
    };
    const bool is_nested = !function.owner.empty() && !outline.classes.contains(function.owner);
    if (is_nested || is_constructor(function) || function.parameters.empty()) continue;
    if (std::ranges::none_of(outline.functions, is_its_user)) outer.push_back(&function);
  }
  return outer;
}

Fitting::Fitting(const std::vector<Sample>& samples) {
  constexpr std::size_t kExamplesOfAFile = 8;
  for (const Sample& sample : samples) {
    try {
      std::vector<Example> examples = read_examples(sample.input, sample.answers);
      examples.resize(std::min(examples.size(), kExamplesOfAFile));
      for (Example& example : examples) examples_.push_back(std::move(example));
    } catch (const std::runtime_error&) {
      continue;  // The run reports it.
    }
  }
  if (!examples_.empty()) values_ = examples_[0].values.size();
}

Method Fitting::method_of(const Function& function) const {
  const std::size_t fewest = std::max<std::size_t>(required_parameters(function), 1);
  const std::size_t count = std::clamp(values_, fewest, function.parameters.size());
  Signature signature = {.name = function.name, .result = parse_type(function.result)};
  for (std::size_t i = 0; i < count; ++i) {
    const Parameter& parameter = function.parameters[i];
    signature.inputs.push_back(
        {parameter.name.empty() ? fmt::format("parameter {}", i + 1) : parameter.name,
         parse_type(parameter.type)});
  }
  return {&function, std::move(signature)};
}

std::size_t Fitting::examples_fitted(const Method& method) const {
  return std::ranges::count_if(examples_, [&](const Example& example) {
    try {
      bind_example(example, method.signature);
      return true;
    } catch (const std::runtime_error&) {
      return false;
    }
  });
}

std::vector<Method> Fitting::best_of(const std::vector<Method>& methods) const {
  if (methods.size() < 2) return methods;
  std::map<std::pair<std::size_t, bool>, std::vector<Method>> by_merit;
  for (const Method& method : methods) {
    const bool takes_as_many = method.signature.inputs.size() == values_;
    by_merit[{examples_fitted(method), takes_as_many}].push_back(method);
  }
  return by_merit.rbegin()->second;
}

bool needs_constructing(const Outline& outline) {
  bool needs = false;
  for (const Function& function : outline.functions) {
    if (function.owner != "Solution" || !is_constructor(function)) continue;
    if (required_parameters(function) == 0) return false;
    needs = true;
  }
  return needs;
}

std::string why_no_method(const Outline& outline, const std::string& name, const Fitting& fitting) {
  if (needs_constructing(outline)) return design_sentence("this Solution");
  std::vector<Method> near;
  for (const Function* function : outer_functions(outline)) {
    if (name.empty()) near.push_back(fitting.method_of(*function));
  }
  for (const Function& function : outline.functions) {
    if (function.name == name && !function.parameters.empty())
      near.push_back(fitting.method_of(function));
  }
  if (near.empty() && name.empty()) return "class Solution has no method that takes a value.";
  if (near.empty()) {
    std::set<std::string> names;
    for (const Function* function : outer_functions(outline)) {
      if (function->owner == "Solution" && function->is_public) names.insert(function->name);
    }
    return fmt::format("there is no method `{}` that takes a value{}{}.", name,
                       names.empty() ? "" : "; Solution has ", fmt::join(names, ", "));
  }

  // Helpers tend to come first, and a design class's own may be of any kind.
  const std::vector<Method> best = fitting.best_of(near);
  const auto is_member = [](const Method& method) { return !method.function->owner.empty(); };
  const bool fits = fitting.fits(best.back());
  const auto member = std::find_if(near.rbegin(), near.rend(), is_member);
  const Function& function = *(fits || member == near.rend() ? best.back() : *member).function;
  if (function.owner.empty())
    return fmt::format("`{}` is a free function; put it in a class Solution.", function.name);
  if (function.owner == "Solution")
    return fmt::format("`{}` is private; put `public:` above it.", function.name);

  const auto is_sibling = [&](const Function& other) {
    return other.owner == function.owner && other.is_public && other.name != function.name &&
           !function.calls.contains(other.name);
  };
  if (!fits && std::ranges::any_of(outline.functions, is_sibling))
    return design_sentence(function.owner);
  return fmt::format("`{}` is in class {}; rename that class to Solution.", function.name,
                     function.owner);
}

}  // namespace wsjudge::any_function
