// What a problem's statement says about which answers are right, in English or Chinese.
#pragma once

#include <string>
#include <string_view>

#include "judge/function/compare.h"

namespace wsjudge {

// The mode for the cases of a statement. `given` is the order that the flags allow. The statement
// can free the order only if the answer `is_sequence`.
ComparisonMode mode_under(std::string_view statement, Order given, bool is_sequence);

// The line with which a saved case keeps its order rule. It is empty for Order::kExact.
std::string order_comment(Order order);

}  // namespace wsjudge
