// Bug: The column is checked with > where >= is needed.
// Verdict: RE
class Solution {
 public:
  int rows, cols;

  bool exist(vector<vector<char>>& board, string word) {
    rows = board.size();
    cols = board[0].size();
    int start = 0;
    while (start < rows * cols && !step(board, word, start / cols, start % cols, 0)) start++;
    return start < rows * cols;
  }

  bool step(vector<vector<char>>& board, string& word, int r, int c, size_t i) {
    if (r < 0 || r >= rows || c < 0 || c > cols || board[r][c] != word[i]) return false;
    if (++i == word.size()) return true;
    board[r][c] ^= 128;
    const int d[] = {0, 1, 0, -1, 0};
    for (int k = 0; k < 4; k++) {
      if (step(board, word, r + d[k], c + d[k + 1], i)) return true;
    }
    board[r][c] ^= 128;
    return false;
  }
};
