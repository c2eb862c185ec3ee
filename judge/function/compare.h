// Whether an answer is right, and where it is not.
#pragma once

#include <string>

#include "judge/base/json.h"
#include "judge/function/type.h"

namespace wsjudge {

// Which order is ignored: none, that of the answer's list, or also that of the lists inside it.
// A tree's always counts.
enum class Order { kExact, kAny, kAnyWithin };

// How an answer may differ from the expected one.
struct ComparisonMode {
  Order order = Order::kExact;
  bool order_is_the_statements = false;  // And not a flag's.
  bool several_answers = false;          // The statement seems to allow them.

  auto operator<=>(const ComparisonMode&) const = default;
};

// Doubles may differ by 1e-5, beside the rounding of the expected one.
bool is_same_answer(const Json& expected, const Json& actual, Type type, Order order);

// These two are for answers that are not the same. Each gives a line break and a sentence, or
// nothing where there is nothing to say.
std::string difference(const Json& expected, const Json& actual, Type type, Order order);
std::string order_advice(const Json& expected, const Json& actual, Type type);

}  // namespace wsjudge
