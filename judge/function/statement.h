// What a problem's statement says about which answers are right, in English or Chinese.
#pragma once

#include <string>
#include <string_view>

#include "judge/function/compare.h"

namespace wsjudge {

// Whether one clause has the answer returned in any order. "In any order" said of something else,
// such as the order of visits, does not count.
bool allows_any_order(std::string_view statement);

// Whether it seems to accept one of several answers. This only ever leads to advice.
bool allows_several_answers(std::string_view statement);

// The line with which a saved case keeps its order rule. It is empty for Order::kExact.
std::string order_comment(Order order);

// The rule that such a line in the statement gives.
Order saved_order(std::string_view statement);

}  // namespace wsjudge
