// Bug: The mark `^= 1` turns B into C.
// Verdict: WA
class Solution {
 public:
  bool walk(vector<vector<char>>& g, size_t y, size_t x, string_view s) {
    if (y >= g.size() || x >= g[y].size() || g[y][x] != s[0]) return false;
    s.remove_prefix(1);
    g[y][x] ^= 1;
    bool done = s.empty() || walk(g, y, x + 1, s) || walk(g, y, x - 1, s) || walk(g, y + 1, x, s) ||
                walk(g, y - 1, x, s);
    g[y][x] ^= 1;
    return done;
  }

  bool exist(vector<vector<char>>& board, string word) {
    size_t width = board[0].size(), cell = 0;
    while (cell < board.size() * width && !walk(board, cell / width, cell % width, word)) cell++;
    return cell < board.size() * width;
  }
};
