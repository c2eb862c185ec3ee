// Values as JSON, and whether they fit a type.
#pragma once

#include <string>
#include <vector>

#include "judge/base/json.h"
#include "judge/function/type.h"

namespace wsjudge {

// Empty if the value fits. Otherwise it goes on from the value's name, as in
// "[2] is 1.5, which does not fit the type int".
std::string misfit(const Json& value, Type type);

// A value that fits, as the driver would write it: a list or a tree is never null, and a tree has
// no nulls at its end.
Value canonical(const Value& value, Type type);

// An order for sorting values. The JSON library's own order of lists is not usable in C++20.
bool comes_before(const Json& a, const Json& b);

}  // namespace wsjudge
