#include "judge/any_function/harness.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"
#include "judge/compile/tokens.h"

namespace wsjudge::any_function {
namespace {

// After a class with no semicolon, this line makes the compiler say just that.
constexpr const char* kFirstLine = "static_assert(1);\n";

class TypesQuestion final : public Test {
 public:
  std::string input() const override { return ""; }
  bool accepts(std::string_view /*answer*/) const override { return true; }
};

std::set<std::string> macros_of(std::string_view text) {
  std::set<std::string> macros;
  for (const std::string_view line : lines_of(text)) {
    if (!trimmed(line).starts_with('#')) continue;
    const Tokens words(trimmed(line).substr(1));
    if (words[0] == "define") macros.emplace(words[1]);
  }
  return macros;
}

// An overloaded name has no address to take the types from, so there they are repeated.
std::string parameters_for(const Function& function, const Outline& outline) {
  const auto is_namesake = [&](const Function& other) {
    return other.full_name() == function.full_name();
  };
  if (std::ranges::count_if(outline.functions, is_namesake) == 1)
    return fmt::format("WSJUDGE_TYPES_OF({})", function.name);
  std::vector<std::string> types;
  types.reserve(function.parameters.size());
  for (const Parameter& parameter : function.parameters) types.push_back(parameter.type);
  return fmt::format("WsjudgeTypes<{}>", fmt::join(types, ", "));
}

}  // namespace

std::string unsupported_sentence(const Method& method) {
  std::set<std::string> unknown;
  for (const Type& type : method.signature.types()) {
    if (type.kind == Kind::kUnknown) unknown.insert(type.name());
  }
  return fmt::format(
      "`{}` uses {}, which is not supported: the types are int, long long, their unsigned forms, "
      "double, bool, char, string, ListNode*, TreeNode* and vectors of these.",
      method.signature.name,
      unknown.empty() ? "a type" : fmt::format("the type {}", fmt::join(unknown, " or ")));
}

Harness idle_harness() {
  return {.header = "judge/any_function/entry/entry.h",
          .source = "judge/any_function/entry/entry.cc",
          .trailer = [](const std::string& /*class_name*/) {
            return fmt::format("{}WsjudgeFunction wsjudge_function;\n", kFirstLine);
          }};
}

Harness harness_for(const Method& method, const Outline& outline) {
  const Function& function = *method.function;
  const Signature& signature = method.signature;
  Harness harness = idle_harness();
  harness.no_entry =
      signature.is_known()
          ? fmt::format("`{}` cannot be called as a public method of Solution.", function.name)
          : unsupported_sentence(method);
  harness.entry_name = function.full_name();
  const std::string declaration =
      fmt::format("WSJUDGE_METHOD({}, {});\n", function.name, parameters_for(function, outline));
  harness.trailer = [declaration, count = signature.inputs.size()](const std::string& class_name) {
    return fmt::format(
        "{}{}WsjudgeFunction wsjudge_function = &wsjudge_answer< {}, WsjudgeMethod, {}>;\n",
        kFirstLine, declaration, class_name, count);
  };
  return harness;
}

bool has_errors(const Source& source, const Setup& setup) {
  try {
    compile(Cache(Cache::default_folder()), idle_harness(), source, setup.compile);
  } catch (const CompileError&) {
    return true;
  }
  return false;
}

bool settle_types(Method& method, const Source& source, const Setup& setup) {
  const std::set<std::string> macros = macros_of(source.text);
  std::vector<std::string> doubtful;
  for (const Type& type : method.signature.types()) {
    // Another node, such as one with a `random` link, must not pass for a list or a tree.
    if (type.kind == Kind::kUnknown && type.element.ends_with('*')) return false;
    if (type.kind == Kind::kUnknown || macros.contains(type.element))
      doubtful.push_back(type.element);
  }
  if (doubtful.empty()) return true;

  const Harness harness = harness_for(method, source.outline);
  const Cache cache(Cache::default_folder());
  Program program;
  try {
    program = compile(cache, harness, source, setup.compile);
  } catch (const CompileError& error) {
    const auto is_missing = [&](const std::string& name) {
      return is_undeclared(error.what(), '\'' + name);
    };
    return !contains(error.what(), harness.no_entry) && std::ranges::none_of(doubtful, is_missing);
  }
  const TypesQuestion question;
  const std::array<const Test*, 1> tests = {&question};
  const Outcome outcome = Runner{&program, setup.limits}.run_fresh(tests);
  if (!outcome.answered()) return true;
  const std::vector<std::string_view> types = lines_of(outcome.answer);
  Signature& signature = method.signature;
  signature.result = parse_type(types.at(0));
  for (std::size_t i = 0; i < signature.inputs.size(); ++i)
    signature.inputs[i].type = parse_type(types.at(i + 1));
  return true;
}

}  // namespace wsjudge::any_function
