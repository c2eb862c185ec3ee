// Bug: Pruning by checkerboard colour assumes that the word starts on the colour of (0, 0).
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    map<char, set<pair<int, int>>> free_cells[2];
    for (size_t r = 0; r < board.size(); r++) {
      for (size_t c = 0; c < board[r].size(); c++)
        free_cells[(r + c) % 2][board[r][c]].emplace(r, c);
    }
    function<bool(int, int, size_t)> place = [&](int r, int c, size_t k) {
      auto& cells = free_cells[k % 2][word[k]];
      auto node = cells.extract({r, c});
      if (!node) return false;
      bool ok = ++k == word.size() || place(r + 1, c, k) || place(r - 1, c, k) ||
                place(r, c + 1, k) || place(r, c - 1, k);
      cells.insert(std::move(node));
      return ok;
    };
    auto starts = free_cells[0][word[0]];
    return any_of(starts.begin(), starts.end(),
                  [&](auto p) { return place(p.first, p.second, 0); });
  }
};
