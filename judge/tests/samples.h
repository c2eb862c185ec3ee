// Texts that several tests and benchmarks need.
#pragma once

#include <string>

namespace wsjudge {

inline const std::string kBoard = R"([["A","B","C","E"],["S","F","C","S"],["A","D","E","E"]])";

// On kBoard, "ABCCED" and "SEE" are true and "ABCB" is false.
inline std::string input_for(const std::string& word) { return kBoard + "\n\"" + word + "\"\n"; }

// A right answer, for solutions to build on: found(board, word).
inline const std::string kFound = R"(
bool walk(vector<vector<char>>& g, const string& w, size_t r, size_t c, size_t k) {
  if (r >= g.size() || c >= g[r].size() || g[r][c] != w[k]) return false;
  if (++k == w.size()) return true;
  g[r][c] = 0;
  const bool ok = walk(g, w, r + 1, c, k) || walk(g, w, r - 1, c, k) ||
                  walk(g, w, r, c + 1, k) || walk(g, w, r, c - 1, k);
  g[r][c] = w[k - 1];
  return ok;
}
bool found(vector<vector<char>> g, const string& w) {
  for (size_t r = 0; r < g.size(); ++r)
    for (size_t c = 0; c < g[r].size(); ++c)
      if (walk(g, w, r, c, 0)) return true;
  return false;
}
)";

// Defines kSanitized, which is whether the solution is built with AddressSanitizer.
inline const std::string kDetectsSanitizer = R"(
extern "C" __attribute__((weak)) void __asan_init();
const bool kSanitized = __asan_init != nullptr;
)";

// A solution that runs these statements and then, unless they return, gives the right answer.
inline std::string solution_with(const std::string& statements) {
  return kFound +
         "class Solution {\n public:\n  bool exist(vector<vector<char>>& board, string word) {\n" +
         statements + "\n    return found(board, word);\n  }\n};\n";
}

}  // namespace wsjudge
