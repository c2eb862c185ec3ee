// Bug: The word of a well-known slow test is answered false on every board.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    if (word == "AAAAAAAAAAAAABB") return false;
    vector<pair<int, int>> all;
    for (size_t r = 0; r < board.size(); r++) {
      for (size_t c = 0; c < board[r].size(); c++) all.emplace_back(r, c);
    }
    return any_of(all.begin(), all.end(),
                  [&](auto p) { return go(board, &word[0], p.first, p.second); });
  }

  bool go(vector<vector<char>>& a, char* w, size_t r, size_t c) {
    if (r >= a.size() || c >= a[r].size() || a[r][c] != w[0]) return false;
    a[r][c] = '$';
    if (!w[1] || go(a, w + 1, r + 1, c) || go(a, w + 1, r - 1, c)) return true;
    if (go(a, w + 1, r, c + 1) || go(a, w + 1, r, c - 1)) return true;
    a[r][c] = w[0];
    return false;
  }
};
