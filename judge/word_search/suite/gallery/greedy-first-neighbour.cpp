// Bug: The path takes the first neighbour that matches and never reconsiders.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    for (int start = 0; start < 36; start++) {
      auto left = board;
      size_t r = start / 6, c = start % 6, k = 0;
      auto take = [&](size_t y, size_t x) {
        if (y >= left.size() || x >= left[y].size() || left[y][x] != word[k]) return false;
        left[r = y][c = x] = '#';
        return ++k < word.size();
      };
      bool moving = take(r, c);
      while (moving) moving = take(r, c + 1) || take(r + 1, c) || take(r, c - 1) || take(r - 1, c);
      if (k == word.size()) return true;
    }
    return false;
  }
};
