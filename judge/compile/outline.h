// The classes and functions that a source file seems to have. The compiler has the last word.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace wsjudge {

// Types are as written, with a blank only between two words: "const vector<int>&".
struct Parameter {
  std::string type;
  std::string name;  // May be empty.
  bool has_default = false;
};

struct Function {
  std::string name;
  std::string owner;  // Its class, without the namespace. Empty for a free function.
  bool is_public = true;
  std::string result;  // All that stands before the name, `static` too. Empty for a constructor.
  std::vector<Parameter> parameters;
  std::size_t first_line = 0, last_line = 0;  // Of its definition, where it has one.
  std::set<std::string> calls;                // By name, but for those on another object or in std.
  std::set<std::string> passes;               // Names that end an argument, as a comparator does.

  // As in "Solution::exist".
  std::string full_name() const { return owner.empty() ? name : owner + "::" + name; }
};

struct Outline {
  std::set<std::string> classes;  // Those outside any class or function, without the namespace.
  // Each name under which there is a class Solution, such as "::Solution" or "::lc79::Solution".
  std::set<std::string> solution_classes;
  std::vector<Function> functions;  // In the order of the file. Lambdas are not among them.
};

Outline outline_of(std::string_view source);

}  // namespace wsjudge
