// From a value's text to JSON of the right type.
#pragma once

#include <stdexcept>
#include <string>

#include "judge/any_function/type.h"
#include "judge/judging/problem.h"

namespace wsjudge::any_function {

// Its text goes on from the name of the value, as in "[2] is 1.5, which is not an int".
struct BadValue : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A list or a tree comes back as LeetCode writes it, and an unknown type takes any value.
// Throws BadValue.
Json read_value(const std::string& text, const Type& type);

// On one line, and cut short.
std::string shown(const Json& value);

}  // namespace wsjudge::any_function
