// The steps by which a failing call shrinks, whether or not they are legal.
#pragma once

#include <vector>

#include "judge/base/json.h"

namespace wsjudge::legal {

// `arguments` is a list. Those with fewer items come first, and then those with one simpler value.
std::vector<Json> smaller_arguments(const Json& arguments);

}  // namespace wsjudge::legal
