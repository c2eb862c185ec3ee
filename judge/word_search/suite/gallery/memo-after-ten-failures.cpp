// Bug: A cell that has failed ten times for one letter is not tried for it again.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    map<array<int, 3>, int> tries;
    function<bool(int, int, int)> back = [&](int r, int c, int at) {
      if (r < 0 || c < 0 || r >= (int)board.size() || c >= (int)board[0].size()) return false;
      if (board[r][c] != word[at] || ++tries[{r, c, at}] > 10) return false;
      board[r][c] = ' ';
      bool found = at == 0;
      for (int d : {1, -1}) found = found || back(r + d, c, at - 1) || back(r, c + d, at - 1);
      board[r][c] = word[at];
      return found;
    };
    bool found = false;
    for (int cell = 0; cell < 36 && !found; cell++)
      found = back(cell / 6, cell % 6, word.size() - 1);
    return found;
  }
};
