// Whether an answer is right, and where it is not.
#pragma once

#include <string>

#include "judge/any_function/type.h"
#include "judge/judging/problem.h"

namespace wsjudge::any_function {

// Which order is ignored: none, that of the answer's list, or also that of the lists inside it.
// A tree's always counts.
enum class Order { kExact, kAny, kAnyWithin };

// Doubles may differ by 1e-5.
bool is_same_answer(const Json& expected, const Json& actual, const Type& type, Order order);

// A sentence or two on answers that are not the same. Empty if a look at them says it all.
std::string difference(const Json& expected, const Json& actual, const Type& type, Order order);

}  // namespace wsjudge::any_function
