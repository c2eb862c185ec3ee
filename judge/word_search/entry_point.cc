#include "judge/word_search/entry_point.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

#include "judge/base/text.h"
#include "judge/function/call_graph.h"
#include "judge/word_search/problem.h"

namespace wsjudge {
namespace {

constexpr const char* kAdapters = "word_search/adapters.h";

// Of several in one file, the first is judged.
constexpr std::array kEntryNames = {"exist", "isWordExist", "wordPuzzle", "hasPath", "present"};

bool is_list_of_strings(const Parameter& parameter) {
  return contains(parameter.type, "vector<string>") ||
         contains(parameter.type, "vector<std::string>");
}

bool is_board(const Parameter& parameter) {
  return contains(parameter.type, "vector<char>>") || is_list_of_strings(parameter) ||
         contains(parameter.type, "auto");
}

bool is_text(const Parameter& parameter) {
  const std::string& type = parameter.type;
  return !contains(type, "vector") && (contains(type, "string") || contains(type, "char*") ||
                                       contains(type, "char[") || contains(type, "auto"));
}

// The template of adapters.h that calls it, or "" if it takes no board and word.
std::string adapter_for(const Function& function) {
  const std::vector<Parameter>& taken = function.parameters;
  if (taken.size() < 2) return "";
  const bool board_comes_first = is_board(taken[0]) && is_text(taken[1]);
  if (board_comes_first && function.required_parameters() <= 2) return "WsjudgeBoardAndWord";
  if (function.required_parameters() != 4) return "";
  if (function.name == "present" && board_comes_first) return "WsjudgeSizedBoard";
  if (function.name == "hasPath" && is_text(taken[0]) && is_text(taken[3]))
    return "WsjudgeFlatBoard";
  return "";
}

// As the `exist` of a Word Search II is.
bool helps_with_a_list_of_words(const Function& function, const Outline& outline,
                                const CallGraph& graph) {
  return std::ranges::any_of(outline.functions, [&](const Function& caller) {
    const std::vector<Parameter>& taken = caller.parameters;
    const bool takes_words =
        adapter_for(caller).empty() && std::ranges::any_of(taken, is_list_of_strings);
    return takes_words && graph.reaches(caller, function) && !graph.reaches(function, caller);
  });
}

bool belongs_to_another_class(const Function& function) {
  return !function.owner.empty() && function.owner != "Solution";
}

std::vector<const Function*> word_search_functions(const Outline& outline,
                                                   const std::string& name) {
  const CallGraph graph(outline);
  // Where it has none, Solution may inherit another class's method.
  const bool solution_has_methods =
      std::ranges::any_of(outline.functions, [](const Function& function) {
        return function.owner == "Solution" && !function.parameters.empty();
      });
  std::vector<const Function*> found;
  for (const Function& function : outline.functions) {
    const bool has_the_name = std::ranges::count(kEntryNames, function.name) != 0;
    if (!has_the_name || adapter_for(function).empty()) continue;
    const bool is_helper = helps_with_a_list_of_words(function, outline, graph) ||
                           (belongs_to_another_class(function) && solution_has_methods);
    if (name.empty() ? !is_helper : function.name == name) found.push_back(&function);
  }
  return found;
}

auto preference(const Function* function) {
  return std::tuple(belongs_to_another_class(*function), !function->is_public,
                    function->owner.empty(), std::ranges::find(kEntryNames, function->name));
}

}  // namespace

Target choose_entry_point(const Outline& outline, const std::string& name) {
  const std::vector<const Function*> functions = word_search_functions(outline, name);
  if (functions.empty()) return choose_target(outline, name);
  const Function& function = *std::ranges::min(functions, {}, preference);
  if (belongs_to_another_class(function) && !outline.has_type("Solution")) {
    throw NoEntryPoint(fmt::format("`{}` is in class {}; rename that class to Solution.",
                                   function.name, function.owner));
  }
  Target target = function_target(outline, function, function.owner.empty() ? "" : "Solution");
  target.problem = make_word_search_problem();
  target.adapter = adapter_for(function);
  target.adapter_header = kAdapters;
  return target;
}

}  // namespace wsjudge
