// Bug: The path may not turn straight back, but it may cross itself.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    set<array<int, 4>> heads;  // Row, column, and the step that led there.
    for (int p = 0; p < 36; p++) heads.insert({p / 6, p % 6, 0, 0});
    for (char letter : word) {
      set<array<int, 4>> next;
      for (auto [r, c, dr, dc] : heads) {
        if (size_t(r) >= board.size() || size_t(c) >= board[0].size() || board[r][c] != letter)
          continue;
        for (auto [y, x] : {pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
          if (y != -dr || x != -dc) next.insert({r + y, c + x, y, x});
        }
      }
      heads = next;
    }
    return !heads.empty();
  }
};
