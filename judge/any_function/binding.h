// Matches an example's values with a function's parameters.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "judge/any_function/examples.h"
#include "judge/any_function/type.h"

namespace wsjudge::any_function {

// NOLINTNEXTLINE(bugprone-exception-escape): it is the JSON library's destructor that allocates.
struct Binding {
  std::string input;    // For the solution's process.
  std::string picture;  // For a person: one value to a line.
  Json expected;        // Null if the example has no answer.
  // The example names a tree's nodes by their values, and the answer's node likewise.
  bool expects_node = false;
};

// Throws an error_at() that names the parameter.
Binding bind_example(const Example& example, const Signature& signature);

}  // namespace wsjudge::any_function
