#include "judge/function/type.h"

#include <limits>
#include <map>
#include <stdexcept>

namespace wsjudge {
namespace {

template <typename Number>
constexpr IntegerRange kRangeOf = {std::numeric_limits<Number>::min(),
                                   std::numeric_limits<Number>::max()};

Type with_strings_as_vectors(Type type) {
  return type.element == Element::kString ? Type{Element::kChar, type.depth + 1} : type;
}

}  // namespace

bool Type::holds_integers() const {
  return element == Element::kInt || element == Element::kUnsigned ||
         element == Element::kLongLong || element == Element::kUnsignedLongLong;
}

std::string Type::name() const {
  static const std::map<Element, std::string> kNames = {
      {Element::kUnsupported, "?"},
      {Element::kVoid, "void"},
      {Element::kBool, "bool"},
      {Element::kChar, "char"},
      {Element::kInt, "int"},
      {Element::kUnsigned, "unsigned"},
      {Element::kLongLong, "long long"},
      {Element::kUnsignedLongLong, "unsigned long long"},
      {Element::kDouble, "double"},
      {Element::kString, "string"},
      {Element::kList, "ListNode*"},
      {Element::kTree, "TreeNode*"}};
  return depth == 0 ? kNames.at(element) : "vector<" + item().name() + '>';
}

IntegerRange range_of(Element element) {
  if (element == Element::kUnsigned) return kRangeOf<unsigned>;
  if (element == Element::kLongLong) return kRangeOf<long long>;
  if (element == Element::kUnsignedLongLong) return kRangeOf<unsigned long long>;
  return kRangeOf<int>;
}

bool are_alike(Type a, Type b) {
  return a == b || (a.depth == b.depth && a.holds_integers() && b.holds_integers());
}

bool same_on_the_wire(Type a, Type b) {
  return are_alike(with_strings_as_vectors(a), with_strings_as_vectors(b));
}

std::string Signature::parameter_names() const {
  std::string names;
  for (const Input& input : inputs) names += (names.empty() ? "" : ", ") + input.name;
  return names;
}

std::vector<std::vector<Type>> compiled_types(std::string_view object_file) {
  const std::string mark = std::string(kTypesMark) + kTypesBegin;
  const std::size_t start = object_file.find(mark);
  if (start == std::string_view::npos)
    throw std::runtime_error("the compiled solution does not say what its types are");
  std::vector<std::vector<Type>> lists;
  std::vector<Type> list;
  for (std::size_t at = start + mark.size(); object_file.at(at) != kTypesEnd; ++at) {
    if (object_file[at] == kListEnd) {
      lists.push_back(std::move(list));
      list.clear();
    } else {
      list.push_back({static_cast<Element>(object_file[at]), object_file.at(at + 1)});
      ++at;
    }
  }
  return lists;
}

}  // namespace wsjudge
