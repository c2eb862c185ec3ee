// Bug: On a 1x1 board only the word's first letter is compared.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    int m = board.size(), n = board[0].size();
    if (m == 1 && n == 1) return board[0][0] == word[0];
    function<bool(int, int, size_t)> dfs = [&](int i, int j, size_t k) {
      if (k == word.size()) return true;
      if (board[i][j] != word[k]) return false;
      board[i][j] = '#';
      bool ok = (i > 0 && dfs(i - 1, j, k + 1)) || (i + 1 < m && dfs(i + 1, j, k + 1)) ||
                (j > 0 && dfs(i, j - 1, k + 1)) || (j + 1 < n && dfs(i, j + 1, k + 1));
      board[i][j] = word[k];
      return ok;
    };
    for (int p = 0; p < m * n; p++) {
      if (dfs(p / n, p % n, 0)) return true;
    }
    return false;
  }
};
