#include "judge/function/target.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "judge/base/text.h"
#include "judge/function/call_graph.h"

namespace wsjudge {
namespace {

using Functions = std::vector<const Function*>;

constexpr const char* kSolution = "Solution";

template <typename Predicate>
Functions functions_where(const Outline& outline, const Predicate& predicate) {
  Functions found;
  for (const Function& function : outline.functions) {
    if (predicate(function)) found.push_back(&function);
  }
  return found;
}

// A function that takes nothing, such as the user's own test, can be given no case.
bool takes_values(const Function& function) {
  return !function.parameters.empty() && !function.is_constructor() && function.name != "main";
}

// Of classes with one name in several namespaces, the global one is meant.
std::string scope_of_class(const Outline& outline, const std::string& name) {
  std::set<std::string> scopes;
  for (const NamedType& type : outline.types) {
    if (type.name == name) scopes.insert(type.scope);
  }
  if (scopes.size() == 1) return *scopes.begin();
  if (scopes.contains("::")) return "::";
  throw NoEntryPoint(
      fmt::format("There are two {} classes; keep one, and rename or remove the other.", name));
}

Functions members_of(const Outline& outline, const std::string& name) {
  const std::string scope = scope_of_class(outline, name);
  return functions_where(outline, [&](const Function& function) {
    return function.owner == name && function.scope == scope;
  });
}

// Those of `candidates` that none of `callers` calls. Of two that call each other, both stay.
Functions without_helpers(Functions candidates, const Functions& callers, const Outline& outline) {
  const CallGraph graph(outline);
  std::erase_if(candidates, [&](const Function* candidate) {
    return std::ranges::any_of(callers, [&](const Function* caller) {
      return graph.reaches(*caller, *candidate) && !graph.reaches(*candidate, *caller);
    });
  });
  return candidates;
}

// Beside myPow(double, int), an overload for long long is its helper.
void drop_wider_overloads(Functions& candidates) {
  const auto takes_long = [](const Function* function) {
    return std::ranges::any_of(function->parameters,
                               [](const Parameter& one) { return contains(one.type, "long"); });
  };
  if (!std::ranges::all_of(candidates, takes_long)) std::erase_if(candidates, takes_long);
}

Target the_only_one(const Outline& outline, Functions candidates) {
  std::set<std::string> names;
  for (const Function* candidate : candidates) names.insert(candidate->name);
  if (names.size() > 1) {
    throw UnclearTarget(
        fmt::format("several functions could be meant: {}; name one with --method "
                    "NAME, or remove the others.",
                    fmt::join(names, ", ")));
  }
  drop_wider_overloads(candidates);
  if (candidates.size() > 1) {
    throw UnclearTarget(fmt::format("several overloads of `{}` could be meant; rename the others.",
                                    *names.begin()));
  }
  return function_target(outline, *candidates[0], candidates[0]->owner);
}

Target design_target(const Outline& outline, const std::string& name) {
  Target target = {.class_name = scope_of_class(outline, name) + name, .is_design = true};
  for (const Function* member : members_of(outline, name)) {
    if (member->is_public && !member->is_destructor()) target.functions.push_back(*member);
  }
  if (std::ranges::none_of(target.functions, &Function::is_constructor))
    target.functions.push_back({.name = name, .owner = name});
  std::ranges::stable_partition(target.functions, &Function::is_constructor);
  return target;
}

bool needs_arguments(const Functions& members) {
  bool needs = false;
  for (const Function* member : members) {
    if (!member->is_constructor()) continue;
    if (member->required_parameters() == 0) return false;
    needs = true;
  }
  return needs;
}

Target target_in_solution(const Outline& outline) {
  const Functions members = members_of(outline, kSolution);
  if (needs_arguments(members)) return design_target(outline, kSolution);
  Functions methods = members;
  std::erase_if(methods, [](const Function* member) { return !takes_values(*member); });
  if (methods.empty()) throw NoEntryPoint("Class Solution has no method that takes a value.");
  // Where all are private, the likeliest one is named as such.
  if (std::ranges::any_of(methods, &Function::is_public))
    std::erase_if(methods, [](const Function* method) { return !method->is_public; });

  Functions callers = methods;
  for (const Function* member : members) {
    if (member->is_constructor()) callers.push_back(member);
  }
  const Functions outermost = without_helpers(methods, callers, outline);
  return the_only_one(outline, outermost.empty() ? methods : outermost);
}

// The classes that have a public method, and that no other class or function uses.
std::set<std::string> outermost_classes(const Outline& outline) {
  std::set<std::string> classes;
  for (const Function& function : outline.functions) {
    const bool is_method = !function.is_constructor() && !function.is_destructor();
    if (function.is_public && is_method && outline.has_type(function.owner))
      classes.insert(function.owner);
  }
  std::erase_if(classes, [&](const std::string& name) {
    const auto type_uses_it = [&](const NamedType& type) {
      return type.name != name && type.mentions.contains(name);
    };
    const auto function_uses_it = [&](const Function& function) {
      return function.owner.empty() && takes_values(function) && function.mentions.contains(name);
    };
    return std::ranges::any_of(outline.types, type_uses_it) ||
           std::ranges::any_of(outline.functions, function_uses_it);
  });
  return classes;
}

Target target_without_solution(const Outline& outline) {
  const std::set<std::string> classes = outermost_classes(outline);
  if (classes.size() == 1) return design_target(outline, *classes.begin());
  if (classes.size() > 1) {
    throw UnclearTarget(
        fmt::format("several classes could be meant: {}; name one with --method NAME.",
                    fmt::join(classes, ", ")));
  }
  const Functions free = functions_where(
      outline, [](const Function& one) { return one.owner.empty() && takes_values(one); });
  if (!free.empty()) return the_only_one(outline, without_helpers(free, free, outline));
  const bool has_main = std::ranges::count(outline.functions, "main", &Function::name) != 0;
  throw NoEntryPoint(
      std::string(has_main ? "There is only a main(), which is never called. " : "") +
      "It needs a class Solution with a public method, such as "
      "bool exist(vector<vector<char>>& board, string word).");
}

Target named_target(const Outline& outline, const std::string& name) {
  if (outline.has_type(name)) return design_target(outline, name);
  Functions named = functions_where(outline, [&](const Function& one) {
    const bool is_in_reach = one.owner.empty() || outline.has_type(one.owner);
    return one.name == name && takes_values(one) && is_in_reach;
  });
  if (named.empty())
    throw UnclearTarget(fmt::format("there is no function `{}` that takes a value.", name));
  if (std::ranges::count(named, kSolution, &Function::owner) != 0)
    std::erase_if(named, [](const Function* one) { return one->owner != kSolution; });
  if (std::ranges::any_of(named, &Function::is_public))
    std::erase_if(named, [](const Function* one) { return !one->is_public; });
  return the_only_one(outline, without_helpers(named, named, outline));
}

}  // namespace

Target function_target(const Outline& outline, const Function& function, const std::string& owner) {
  if (!function.is_public)
    throw NoEntryPoint(fmt::format("`{}` is private; put `public:` above it.", function.name));
  return {owner.empty() ? "" : scope_of_class(outline, owner) + owner, {function}};
}

Target choose_target(const Outline& outline, const std::string& name) {
  if (!name.empty()) return named_target(outline, name);
  return outline.has_type(kSolution) ? target_in_solution(outline)
                                     : target_without_solution(outline);
}

}  // namespace wsjudge
