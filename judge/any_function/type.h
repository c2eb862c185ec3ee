// The types that a function may take and give.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wsjudge::any_function {

enum class Kind { kUnknown, kVoid, kInteger, kReal, kBool, kChar, kString, kList, kTree };

// So many vectors round an element.
struct Type {
  Kind kind = Kind::kUnknown;
  std::string element;  // As written, such as "long long".
  int depth = 0;
  std::int64_t lowest = 0;  // Of an integer, or of a node's value.
  std::uint64_t highest = 0;

  bool is(Kind plain) const { return kind == plain && depth == 0; }
  Type item() const;  // Of a vector.
  std::string name() const;
  bool operator==(const Type&) const = default;
};

// From a type as the outline has it. Of an alias, the kind is unknown.
Type parse_type(std::string_view text);

// What a case gives and gets.
struct Signature {
  struct Input {
    std::string name;  // Never empty.
    Type type;
  };
  std::string name;
  std::vector<Input> inputs;  // At least one.
  Type result;

  // A void function is judged on its first argument.
  const Type& answer() const { return result.is(Kind::kVoid) ? inputs[0].type : result; }

  // The result's first.
  std::vector<Type> types() const;
  bool is_known() const;
};

}  // namespace wsjudge::any_function
