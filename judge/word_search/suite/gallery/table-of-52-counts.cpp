// Bug: Letters are counted at c - 'A' in 52 places, but z is 57 past A.
// Verdict: RE
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    vector<int> spare(52);
    for (auto& row : board) {
      for (char c : row) spare[c - 'A']++;
    }
    for (char c : word) {
      if (--spare[c - 'A'] < 0) return false;
    }
    function<bool(size_t, size_t, size_t)> dfs = [&](size_t r, size_t c, size_t i) {
      if (r >= board.size() || c >= board[0].size() || board[r][c] != word[i]) return false;
      char letter = exchange(board[r][c], 0);
      bool hit = ++i == word.size() || dfs(r, c + 1, i) || dfs(r + 1, c, i) || dfs(r, c - 1, i) ||
                 dfs(r - 1, c, i);
      board[r][c] = letter;
      return hit;
    };
    int cell = 35;
    while (cell >= 0 && !dfs(cell / 6, cell % 6, 0)) cell--;
    return cell >= 0;
  }
};
