// The file that `wsjudge new` writes.
#pragma once

#include <string>

namespace wsjudge {

// `judge` and `file` stand in its comment, as the user should type them.
inline std::string starter_file(const std::string& judge, const std::string& file) {
  return R"(// Word Search (LeetCode 79): is `word` spelled by a path of side-by-side cells of `board`, with no
// cell used twice? This file pastes into LeetCode as it is. Next:
//
//   )" + judge +
         ' ' + file + R"( --watch    judges it at every save
//   )" + judge +
         " speed " + file + R"(      once it passes, shows what to learn next

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        return false;
    }
};
)";
}

}  // namespace wsjudge
