// Bug: A used cell is overwritten with X, which a word may contain.
// Verdict: WA
class Solution {
 public:
  string flat = string(64, '.');  // 8 by 8, so the board has a border.

  bool spell(int p, const char* s) {
    if (flat[p] != s[0]) return false;
    flat[p] = 'X';
    bool ok = !s[1] || spell(p - 8, s + 1) || spell(p - 1, s + 1) || spell(p + 1, s + 1) ||
              spell(p + 8, s + 1);
    flat[p] = s[0];
    return ok;
  }

  bool exist(vector<vector<char>>& board, string word) {
    int p = 1;
    for (auto& row : board) copy(row.begin(), row.end(), &flat[p += 8]);
    for (p = 0; p < 64; p++) {
      if (spell(p, word.c_str())) return true;
    }
    return false;
  }
};
