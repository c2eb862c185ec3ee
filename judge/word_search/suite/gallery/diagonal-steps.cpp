// Bug: All eight surrounding cells count as neighbours.
// Verdict: WA
class Solution {
 public:
  bool around(vector<vector<char>>& board, string_view word, int top, int left, int size) {
    if (word.empty()) return true;
    for (int r = max(top, 0); r < min<int>(top + size, board.size()); r++) {
      for (int c = max(left, 0); c < min<int>(left + size, board[r].size()); c++) {
        if (board[r][c] != word[0]) continue;
        board[r][c] = '#';
        if (around(board, word.substr(1), r - 1, c - 1, 3)) return true;
        board[r][c] = word[0];
      }
    }
    return false;
  }

  bool exist(vector<vector<char>>& board, string word) { return around(board, word, 0, 0, 6); }
};
