// What a problem's statement says about which answers are right, in English or Chinese.
#pragma once

#include <string_view>

namespace wsjudge {

// Whether one clause has the answer returned in any order. "In any order" said of something else,
// such as the order of visits, does not count.
bool allows_any_order(std::string_view statement);

// Whether it seems to accept one of several answers. This only ever leads to advice.
bool allows_several_answers(std::string_view statement);

}  // namespace wsjudge
