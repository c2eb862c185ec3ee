#include "judge/any_function/choice.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "judge/any_function/harness.h"

namespace wsjudge::any_function {
namespace {

std::vector<Method> public_methods(const Outline& outline, const std::string& name,
                                   const Fitting& fitting) {
  const std::vector<const Function*> outer = outer_functions(outline);
  const auto is_outer = [&](const Function& one) { return std::ranges::count(outer, &one) != 0; };
  const bool name_is_outer = std::ranges::count(outer, name, &Function::name) != 0;
  std::vector<Method> methods;
  for (const Function& function : outline.functions) {
    if (function.owner != "Solution" || !function.is_public || function.parameters.empty())
      continue;
    if (!name.empty() && function.name != name) continue;
    if (!is_outer(function) && (name.empty() || name_is_outer)) continue;
    // #if may hide all but one of the same.
    Method method = fitting.method_of(function);
    const auto is_twin = [&](const Method& other) {
      return other.function->name == function.name &&
             other.function->parameters.size() == function.parameters.size() &&
             other.signature.types() == method.signature.types();
    };
    if (std::ranges::none_of(methods, is_twin)) methods.push_back(std::move(method));
  }
  return methods;
}

// Beside myPow(double, int), an overload for long long is its helper.
void drop_wider_overloads(std::vector<Method>& methods) {
  const auto is_narrower = [](const Signature::Input& a, const Signature::Input& b) {
    return a.type.kind == b.type.kind && a.type.highest <= b.type.highest;
  };
  const auto is_within = [&](const Signature& a, const Signature& b) {
    return a.name == b.name && std::ranges::equal(a.inputs, b.inputs, is_narrower);
  };
  const std::vector<Method> all = methods;
  std::erase_if(methods, [&](const Method& wide) {
    return std::ranges::any_of(all, [&](const Method& other) {
      return is_within(other.signature, wide.signature) &&
             !is_within(wide.signature, other.signature);
    });
  });
}

bool fits_private_method(const Outline& outline, const Fitting& fitting) {
  return std::ranges::any_of(outer_functions(outline), [&](const Function* function) {
    return function->owner == "Solution" && !function->is_public &&
           fitting.fits(fitting.method_of(*function));
  });
}

std::string several_sentence(const std::vector<Method>& methods) {
  std::set<std::string> names;
  for (const Method& method : methods) names.insert(method.signature.name);
  if (names.size() == 1)
    return fmt::format("several overloads of `{}` could be meant; rename the others.",
                       *names.begin());
  return fmt::format("several methods could be meant: {}; name one with --method NAME.",
                     fmt::join(names, ", "));
}

}  // namespace

std::optional<Method> choose_method(const Source& source, const Request& request) {
  const auto refusal = [&](const std::string& sentence) {
    return std::runtime_error(source.file.string() + ": " + sentence);
  };
  const Outline& outline = source.outline;
  const Fitting fitting(request.samples);
  const auto why_none = [&] { return why_no_method(outline, request.method, fitting); };
  if (outline.solution_classes.empty() || needs_constructing(outline)) throw refusal(why_none());

  const std::vector<Method> likely =
      fitting.best_of(public_methods(outline, request.method, fitting));
  std::vector<Method> methods;
  for (Method method : likely) {
    if (settle_types(method, source, request.setup)) methods.push_back(std::move(method));
  }
  if (methods.empty() && !likely.empty()) throw refusal(unsupported_sentence(likely[0]));
  methods = fitting.best_of(methods);
  drop_wider_overloads(methods);
  if (methods.size() == 1 && (request.samples.empty() || fitting.fits(methods[0])))
    return methods[0];

  if (has_errors(source, request.setup)) return std::nullopt;
  if (methods.size() > 1) throw refusal(several_sentence(methods));
  if (methods.empty() || (request.method.empty() && fits_private_method(outline, fitting)))
    throw refusal(why_none());
  return methods[0];  // Each case will say why it does not fit.
}

}  // namespace wsjudge::any_function
