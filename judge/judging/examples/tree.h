// A binary tree as LeetCode writes it: level by level, with null for a missing child.
#pragma once

#include <cstddef>
#include <vector>

#include "judge/base/json.h"
#include "solution/cases/random.h"

namespace wsjudge {

// The places of its nodes, from left to right. A search tree's values ascend in that order.
std::vector<std::size_t> places_in_order(const Json& tree);

// One of this many nodes, each with the value 0.
Json random_tree(std::size_t nodes, word_search::Random& random);

// Each tree in which one node has given way to one of its subtrees, or to nothing.
std::vector<Json> smaller_trees(const Json& tree);

}  // namespace wsjudge
