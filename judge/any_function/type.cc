#include "judge/any_function/type.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "judge/compile/tokens.h"

namespace wsjudge::any_function {
namespace {

template <typename Number>
Type ranged(Kind kind = Kind::kInteger) {
  return {.kind = kind,
          .lowest = std::numeric_limits<Number>::min(),
          .highest = std::numeric_limits<Number>::max()};
}

// The compiler is asked about any other spelling.
Type element_called(const std::string& name) {
  static const std::map<std::string, Type> kElements = {
      {"int", ranged<int>()},
      {"unsigned", ranged<unsigned>()},
      {"unsigned int", ranged<unsigned>()},
      {"uint32_t", ranged<std::uint32_t>()},
      {"long", ranged<long>()},
      {"long long", ranged<long long>()},
      {"unsigned long long", ranged<unsigned long long>()},
      {"double", {Kind::kReal}},
      {"bool", {Kind::kBool}},
      {"char", {Kind::kChar}},
      {"string", {Kind::kString}},
      {"void", {Kind::kVoid}},
      {"ListNode*", ranged<int>(Kind::kList)},
      {"TreeNode*", ranged<int>(Kind::kTree)}};
  const auto known = kElements.find(name);
  Type type = known == kElements.end() ? Type() : known->second;
  type.element = name;
  return type;
}

// Without the words and marks that do not bear on the values.
std::string bare_type(std::string_view text) {
  static const std::set<std::string_view> kIdle = {"const",  "constexpr", "inline", "static",
                                                   "struct", "virtual",   "std",    "&"};
  const Tokens tokens(text);
  std::string bare;
  bool after_word = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool ends_std = tokens[at] == ":" && (tokens[at - 1] == "std" || tokens[at - 2] == "std");
    if (kIdle.contains(tokens[at]) || ends_std) continue;
    if (after_word && tokens.is_name(at)) bare += ' ';
    bare += tokens[at];
    after_word = tokens.is_name(at);
  }
  return bare;
}

}  // namespace

Type Type::item() const {
  Type item = *this;
  --item.depth;
  return item;
}

std::string Type::name() const { return depth == 0 ? element : "vector<" + item().name() + '>'; }

Type parse_type(std::string_view text) {
  constexpr std::string_view kVector = "vector<";
  const std::string bare = bare_type(text);
  std::string_view element = bare;
  int depth = 0;
  for (; element.starts_with(kVector) && element.ends_with('>'); ++depth) {
    element.remove_prefix(kVector.size());
    element.remove_suffix(1);
  }
  Type type = element_called(std::string(element));
  type.depth = depth;
  return type;
}

std::vector<Type> Signature::types() const {
  std::vector<Type> all = {result};
  for (const Input& input : inputs) all.push_back(input.type);
  return all;
}

bool Signature::is_known() const {
  return std::ranges::count(types(), Kind::kUnknown, &Type::kind) == 0;
}

}  // namespace wsjudge::any_function
