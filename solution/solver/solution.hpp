#pragma once

#include <string>
#include <vector>

#include "find_path.hpp"

// The solver as LeetCode calls it.
class Solution {
 public:
  // NOLINTNEXTLINE(performance-unnecessary-value-param): LeetCode fixes the signature.
  bool exist(std::vector<std::vector<char>>& board, std::string word) {
    return word_search::detail::solve(board, word, nullptr);
  }
};
