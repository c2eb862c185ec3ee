// Bug: Adding 250 to mark a cell turns G into A.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    reverse(word.begin(), word.end());
    auto from = [&](auto& self, unsigned i, unsigned j, unsigned n) -> bool {
      if (n == word.size()) return true;
      if (i >= board.size() || j >= board[i].size() || board[i][j] != word[n++]) return false;
      board[i][j] += 250;
      if (self(self, i + 1, j, n) || self(self, i, j + 1, n)) return true;
      if (self(self, i - 1, j, n) || self(self, i, j - 1, n)) return true;
      board[i][j] -= 250;
      return false;
    };
    for (unsigned i = 0; i < board.size(); i++) {
      for (unsigned j = 0; j < board[i].size(); j++) {
        if (from(from, i, j, 0)) return true;
      }
    }
    return false;
  }
};
