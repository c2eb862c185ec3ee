// Bug: Marks are cleared for each start cell, but not on backtracking.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    for (int start = 0; start < 36; start++) {
      set<pair<int, int>> seen;
      function<bool(size_t, size_t, int)> go = [&](size_t y, size_t x, int k) {
        if (y >= board.size() || x >= board[0].size() || board[y][x] != word[k]) return false;
        if (!seen.emplace(y, x).second) return false;
        return k-- == 0 || go(y, x - 1, k) || go(y - 1, x, k) || go(y, x + 1, k) || go(y + 1, x, k);
      };
      if (go(start / 6, start % 6, word.size() - 1)) return true;
    }
    return false;
  }
};
