// Bug: A failure is remembered by cell and letter, though it depends on the path so far.
// Verdict: WA
class Solution {
 public:
  bool failed[6][6][15] = {};

  bool dfs(vector<vector<char>>& b, string& w, size_t i, size_t j, size_t k) {
    if (k == w.size()) return true;
    if (i >= b.size() || j >= b[0].size() || b[i][j] != w[k] || failed[i][j][k]) return false;
    b[i][j] = '*';
    bool ok = dfs(b, w, i - 1, j, k + 1) || dfs(b, w, i, j + 1, k + 1) ||
              dfs(b, w, i + 1, j, k + 1) || dfs(b, w, i, j - 1, k + 1);
    b[i][j] = w[k];
    failed[i][j][k] = !ok;
    return ok;
  }

  bool exist(vector<vector<char>>& board, string word) {
    for (int i = 0; i < 36; i++) {
      if (dfs(board, word, i / 6, i % 6, 0)) return true;
    }
    return false;
  }
};
