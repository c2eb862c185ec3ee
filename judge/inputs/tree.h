// A binary tree as LeetCode writes it: level by level, with null for a missing child.
#pragma once

#include <functional>

#include "judge/base/json.h"

namespace wsjudge::legal {

// From left to right. A search tree's values ascend in that order.
Json::array_t values_in_order(const Json& tree);

// The tree that has these values in that order. Of each subtree's values, `choose_root` is given
// the count and returns the index of its root.
Json tree_of(const Json::array_t& values, const std::function<int(int)>& choose_root);

}  // namespace wsjudge::legal
