// Bug: A cell stays marked after the attempt that used it has failed.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    for (int r = 0; r < (int)board.size(); r++) {
      for (int c = 0; c < (int)board[r].size(); c++) {
        if (dfs(board, word.c_str(), r, c)) return true;
      }
    }
    return false;
  }

  bool dfs(vector<vector<char>>& board, const char* rest, size_t r, size_t c) {
    if (*rest == 0) return true;
    if (r >= board.size() || c >= board[r].size() || board[r][c] != *rest++) return false;
    board[r][c] = '#';
    return dfs(board, rest, r + 1, c) || dfs(board, rest, r - 1, c) || dfs(board, rest, r, c + 1) ||
           dfs(board, rest, r, c - 1);
  }
};
