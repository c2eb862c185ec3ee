// Bug: The used cells are kept in 32 bits, and a 6x6 board has 36.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    size_t m = board.size(), n = board[0].size();
    vector<tuple<size_t, size_t, size_t, uint32_t>> todo;
    todo.reserve(m * n);
    for (size_t p = 0; p < m * n; p++) todo.emplace_back(p / n, p % n, 0, 0);
    while (!todo.empty()) {
      auto [r, c, k, used] = todo.back();
      todo.pop_back();
      if (r >= m || c >= n || board[r][c] != word[k]) continue;
      uint32_t bit = 1ULL << (r * n + c);
      if (used & bit) continue;
      if (k + 1 == word.size()) return true;
      for (int d : {-1, 1}) {
        todo.emplace_back(r + d, c, k + 1, used | bit);
        todo.emplace_back(r, c + d, k + 1, used | bit);
      }
    }
    return false;
  }
};
