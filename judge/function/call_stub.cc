#include "judge/function/call_stub.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "judge/base/text.h"
#include "judge/compile/tokens.h"
#include "judge/function/design_problem.h"
#include "judge/function/function_problem.h"

namespace wsjudge {
namespace {

// A parameter with a default value is the solution's own, so no case gives it.
std::size_t parameters_passed(const Function& function, const Target& target) {
  const std::size_t fewest = target.is_design ? 0 : 1;
  return std::max(function.required_parameters(), fewest);
}

// As they are written: the result, and then the parameters that a case gives.
std::vector<std::string> written_types(const Function& function, const Target& target) {
  std::vector<std::string> types = {function.result};
  for (std::size_t i = 0; i < parameters_passed(function, target); ++i)
    types.push_back(function.parameters[i].type);
  return types;
}

// The library's types are in lower case. Any other but these two is a problem's own: the judge has
// no definition of it, and it must not pass for a list or a tree because it has their members.
std::string problems_own_type(const Function& function, const Target& target) {
  for (const std::string& type : written_types(function, target)) {
    const bool is_own_node =
        target.is_design && contains(type, "*") && !contains_any(type, {"ListNode", "TreeNode"});
    if (is_own_node) return type;
    const Tokens tokens(type);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const bool is_node = tokens[at] == "ListNode" || tokens[at] == "TreeNode";
      if (std::isupper(static_cast<unsigned char>(tokens[at][0])) != 0 && !is_node) return type;
    }
  }
  return "";
}

UnsupportedType unsupported(const Function& function, const std::string& type) {
  return UnsupportedType(fmt::format(
      "`{}` uses the type {}, which is not supported: the types are int, long long, their unsigned "
      "forms, double, bool, char, string, ListNode*, TreeNode* and vectors of these.",
      function.name, type));
}

// A constructor or an overloaded name has no address to take the types from, so there they are
// repeated.
std::string parameters_of(const Function& function, const Target& target, const Outline& outline) {
  if (!target.adapter.empty()) return "WsjudgeTypes<>";
  const auto namesakes =
      std::ranges::count(outline.functions, function.full_name(), &Function::full_name);
  if (namesakes == 1 && !function.is_constructor()) {
    const std::string scope = target.class_name.empty() ? function.scope : "WsjudgeClass::";
    return fmt::format("WSJUDGE_TYPES_OF(&{}{})", scope, function.name);
  }
  const std::vector<std::string> types = written_types(function, target);
  return fmt::format("WsjudgeTypes<{}>", fmt::join(types.begin() + 1, types.end(), ", "));
}

std::string callee_of(const Function& function, const Target& target) {
  if (function.is_constructor()) return "WsjudgeConstructor<WsjudgeClass>{wsjudge_object}";
  return (target.class_name.empty() ? function.scope : "wsjudge_object->") + function.name;
}

Signature signature_of(const Function& function, const std::vector<Type>& types) {
  Signature signature = {.name = function.name};
  const auto is_unsupported = [](Type type) { return type.element == Element::kUnsupported; };
  if (types.empty() || std::ranges::any_of(types, is_unsupported)) return signature;
  signature.result = types[0];
  for (std::size_t i = 1; i < types.size(); ++i) {
    const std::string& name = function.parameters.at(i - 1).name;
    signature.inputs.push_back({name.empty() ? fmt::format("parameter {}", i) : name, types[i]});
  }
  return signature;
}

void require_callable(const Function& function, const std::vector<Type>& types,
                      const Target& target) {
  if (types.empty()) {
    const std::vector<std::string> written = written_types(function, target);
    throw NoEntryPoint(fmt::format(
        "`{}` takes ({}) and returns {}, and the judge cannot call that.", function.name,
        fmt::join(written.begin() + 1, written.end(), ", "), function.result));
  }
  const auto found = std::ranges::find(types, Element::kUnsupported, &Type::element);
  if (found != types.end())
    throw unsupported(function, written_types(function, target).at(found - types.begin()));
}

}  // namespace

CallStub call_stub_for(const Target& target, const Outline& outline) {
  const bool is_adapted = !target.adapter.empty();
  std::string code;
  std::vector<std::string> callers;
  for (const Function& function : target.functions) {
    const std::string own_type = is_adapted ? "" : problems_own_type(function, target);
    if (!own_type.empty() && callers.empty()) throw unsupported(function, own_type);
    const std::string caller = fmt::format("WsjudgeCaller{}", callers.size());
    if (own_type.empty()) {
      code += fmt::format("WSJUDGE_CALLER({}, {}, {}, {});\n", caller, callee_of(function, target),
                          parameters_passed(function, target),
                          parameters_of(function, target, outline));
    } else {  // A design class's helper.
      code += fmt::format("using {} = WsjudgeNoCaller;\n", caller);
    }
    callers.push_back(is_adapted ? fmt::format("{}<{}>", target.adapter, caller) : caller);
  }
  code += fmt::format(
      "WSJUDGE_ENTRY({}< {}, {}>);\n", target.is_design ? "WsjudgeDesign" : "WsjudgeFunction",
      target.class_name.empty() ? "WsjudgeNoClass" : target.class_name, fmt::join(callers, ", "));
  return {is_adapted ? Arguments{target.adapter_header} : Arguments(), code};
}

std::shared_ptr<Problem> problem_for(const Target& target, const Program& program) {
  const std::vector<std::vector<Type>> types = compiled_types(program.object_code);
  require_callable(target.functions[0], types.at(0), target);
  if (target.problem) return target.problem;

  std::vector<Signature> functions;
  functions.reserve(types.size());
  for (const std::vector<Type>& one : types)
    functions.push_back(signature_of(target.functions.at(functions.size()), one));
  if (target.is_design) return std::make_shared<DesignProblem>(functions);
  return std::make_shared<FunctionProblem>(functions[0]);
}

}  // namespace wsjudge
