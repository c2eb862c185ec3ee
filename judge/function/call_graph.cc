#include "judge/function/call_graph.h"

#include <algorithm>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

using FunctionsByName = std::multimap<std::string, const Function*>;

// The caller's own class hides the free functions of that name.
std::vector<const Function*> visible_to(const Function& caller, const std::string& name,
                                        const FunctionsByName& functions) {
  std::vector<const Function*> found;
  for (const std::string& full_name : {Function{name, caller.owner}.full_name(), name}) {
    const auto [first, end] = functions.equal_range(full_name);
    for (auto entry = first; entry != end; ++entry) found.push_back(entry->second);
    if (!found.empty()) break;
  }
  return found;
}

std::set<const Function*> direct_callees(const Function& caller, const FunctionsByName& functions) {
  std::set<const Function*> callees;
  for (const CallSite& call : caller.calls) {
    std::vector<const Function*> overloads = visible_to(caller, call.name, functions);
    const auto misfits = [&](const Function* callee) {
      return call.arguments < callee->required_parameters() ||
             call.arguments > callee->parameters.size();
    };
    // The commas of a template's arguments may have been counted too.
    if (!std::ranges::all_of(overloads, misfits)) std::erase_if(overloads, misfits);
    callees.insert(overloads.begin(), overloads.end());
  }
  // To pass a function on is to call it. The name of a method that is not static is a variable's.
  for (const std::string& name : caller.passes) {
    for (const Function* callee : visible_to(caller, name, functions)) {
      if (callee->owner.empty() || contains(callee->result, "static ")) callees.insert(callee);
    }
  }
  // A template's name may be followed by its own arguments, and so not look like a call.
  for (const std::string& name : caller.mentions) {
    for (const Function* callee : visible_to(caller, name, functions)) {
      if (callee->result.starts_with("template")) callees.insert(callee);
    }
  }
  return callees;
}

}  // namespace

CallGraph::CallGraph(const Outline& outline) {
  FunctionsByName functions;
  for (const Function& function : outline.functions)
    functions.emplace(function.full_name(), &function);
  for (const Function& function : outline.functions)
    callees_[&function] = direct_callees(function, functions);
}

bool CallGraph::reaches(const Function& caller, const Function& callee) const {
  std::set<const Function*> seen;
  std::vector<const Function*> unvisited = {&caller};
  while (!unvisited.empty()) {
    const std::set<const Function*>& next = callees_.at(unvisited.back());
    unvisited.pop_back();
    if (next.contains(&callee)) return true;
    for (const Function* function : next) {
      if (seen.insert(function).second) unvisited.push_back(function);
    }
  }
  return false;
}

}  // namespace wsjudge
