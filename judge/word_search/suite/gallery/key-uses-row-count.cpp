// Bug: A used cell is keyed as row * rows + column, so cells of a wide board collide.
// Verdict: WA
class Solution {
 public:
  bitset<64> used;

  bool probe(vector<vector<char>>& grid, string& s, size_t x, size_t y) {
    size_t depth = used.count(), key = x * grid.size() + y;
    if (depth == s.size()) return true;
    if (x >= grid.size() || y >= grid[0].size() || used[key] || grid[x][y] != s[depth])
      return false;
    used.set(key);
    for (int d : {-1, 1}) {
      if (probe(grid, s, x, y + d) || probe(grid, s, x + d, y)) return true;
    }
    used.reset(key);
    return false;
  }

  bool exist(vector<vector<char>>& board, string word) {
    for (int i = 0; i < 36; i++) {
      if (probe(board, word, i % 6, i / 6)) return true;
    }
    return false;
  }
};
