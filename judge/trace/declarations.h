// The functions and variables that the code seems to declare. The compiler has the last word.
#pragma once

#include <map>

#include "judge/trace/code.h"

namespace wsjudge::trace {

// A function or a lambda.
struct Definition {
  std::string name;    // A lambda has that of its variable.
  std::string result;  // Its type as it is written. Empty if it is void or left to the compiler.
  Place parameters;    // Their `(`, where it has any.
  Place body, end;     // The braces.
};

struct Variable {
  Place name;
  Place end;  // Of its scope.
};

struct Declarations {
  std::vector<Definition> functions;  // An inner one follows the one round it.
  // By the first token of the file, or within the bracket, where they are declared. So the inner
  // ones come last here too.
  std::map<Place, std::vector<Variable>> variables;

  // The innermost function round the token, or null.
  const Definition* function_round(Place at) const;
};

Declarations declarations_in(std::string_view code);

}  // namespace wsjudge::trace
