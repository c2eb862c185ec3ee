// The classes and functions that a source file seems to have. The compiler has the last word.
#pragma once

#include <compare>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace wsjudge {

// Types have their aliases expanded, and a blank only between two words: "const vector<int>&".
struct Parameter {
  std::string type;
  std::string name;  // May be empty.
  bool has_default = false;
};

struct CallSite {
  std::string name;
  std::size_t arguments = 0;
  auto operator<=>(const CallSite&) const = default;
};

struct Function {
  std::string name;
  std::string owner;  // Its class, without the namespace. Empty for a free function.
  std::string scope;  // Its namespace, as in "::" or "::lc79::".
  bool is_public = true;
  std::string result;  // All that stands before the name, `static` too. Empty for a constructor.
  std::vector<Parameter> parameters;
  std::size_t first_line = 0, last_line = 0;  // Of its definition, where it has one.
  std::set<CallSite> calls;                   // But for those on another object or in std.
  std::set<std::string> passes;               // Names that end an argument, as a comparator does.
  std::set<std::string> mentions;             // Every name in its head and its body.

  // As in "Solution::exist".
  std::string full_name() const { return owner.empty() ? name : owner + "::" + name; }
  bool is_destructor() const { return result.ends_with('~'); }
  bool is_constructor() const { return name == owner && !is_destructor(); }
  std::size_t required_parameters() const;
};

// A class or an alias that stands outside any class or function.
struct NamedType {
  std::string name;
  std::string scope;               // Its namespace.
  std::set<std::string> mentions;  // Every name in its definition.
};

struct Outline {
  std::vector<NamedType> types;
  std::vector<Function> functions;  // In the order of the file. Lambdas are not among them.

  bool has_type(std::string_view name) const;
};

Outline outline_of(std::string_view source);

}  // namespace wsjudge
