// Bug: Answers are kept between calls by the word and the board's size alone.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    static map<tuple<string, size_t, size_t>, bool> cache;
    auto [entry, fresh] = cache.try_emplace({word, board.size(), board[0].size()}, false);
    for (int p = 0; fresh && p < 36; p++) entry->second |= fits(board, word, p / 6, p % 6);
    return entry->second;
  }

  bool fits(vector<vector<char>>& b, string_view w, size_t i, size_t j) {
    if (w.empty()) return true;
    if (i >= b.size() || j >= b[i].size() || b[i][j] != w.back()) return false;
    b[i][j] = '-';
    string_view v = w.substr(0, w.size() - 1);
    bool ok = fits(b, v, i, j - 1) || fits(b, v, i, j + 1) || fits(b, v, i - 1, j) ||
              fits(b, v, i + 1, j);
    b[i][j] = w.back();
    return ok;
  }
};
