// Bug: A cell stays marked after the attempt that used it has failed.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    for (int r = 0; r < (int)board.size(); r++) {
      for (int c = 0; c < (int)board[r].size(); c++) {
        if (dfs(board, word, r, c, 0)) return true;
      }
    }
    return false;
  }

  bool dfs(vector<vector<char>>& board, const string& word, int r, int c, int k) {
    if (k == (int)word.size()) return true;
    if (r < 0 || r >= (int)board.size() || c < 0 || c >= (int)board[r].size()) return false;
    if (board[r][c] != word[k]) return false;
    board[r][c] = '#';
    return dfs(board, word, r + 1, c, k + 1) || dfs(board, word, r - 1, c, k + 1) ||
           dfs(board, word, r, c + 1, k + 1) || dfs(board, word, r, c - 1, k + 1);
  }
};
