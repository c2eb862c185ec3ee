// The types that a function may take and give.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/driver/type_codes.h"

namespace wsjudge {

// So many vectors round an element.
struct Type {
  Element element = Element::kUnsupported;
  int depth = 0;

  bool is(Element plain) const { return element == plain && depth == 0; }
  bool is_sequence() const { return depth > 0 || element == Element::kList; }
  bool holds_integers() const;
  Type item() const { return {element, depth - 1}; }  // Of a vector.
  std::string name() const;                           // As in "vector<long long>".
  bool operator==(const Type&) const = default;
};

// Of an integer type. A node holds an int.
struct IntegerRange {
  std::int64_t lowest;
  std::uint64_t highest;
};
IntegerRange range_of(Element element);

// Whether they are the same but for the width of an integer.
bool are_alike(Type a, Type b);

// Whether a value of one type is encoded as one of the other is.
bool same_on_the_wire(Type a, Type b);

struct Signature {
  struct Input {
    std::string name;  // Never empty.
    Type type;
  };
  std::string name;
  std::vector<Input> inputs;
  Type result;

  // A void function is judged on its first argument.
  Type answer_type() const { return result.is(Element::kVoid) ? inputs[0].type : result; }
  std::string parameter_names() const;  // As in "nums, target".
};

// From a solution's object file: for each function, its result and then its parameters.
std::vector<std::vector<Type>> compiled_types(std::string_view object_file);

}  // namespace wsjudge
