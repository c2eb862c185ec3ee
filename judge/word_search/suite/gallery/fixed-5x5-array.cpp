// Bug: The board is copied into an array made for another judge's limit of 5x5.
// Verdict: RE
class Solution {
 public:
  array<array<char, 5>, 5> grid{};

  bool match(unsigned i, unsigned j, const char* p) {
    if (i >= 5 || j >= 5 || grid[i][j] != *p) return false;
    grid[i][j] = 0;
    if (!*++p || match(i - 1, j, p) || match(i + 1, j, p) || match(i, j - 1, p) ||
        match(i, j + 1, p))
      return true;
    grid[i][j] = p[-1];
    return false;
  }

  bool exist(vector<vector<char>>& board, string word) {
    for (size_t i = 0; i < board.size(); i++) {
      for (size_t j = 0; j < board[i].size(); j++) grid.at(i).at(j) = board[i][j];
    }
    int start = 0;
    while (start < 25 && !match(start / 5, start % 5, word.c_str())) start++;
    return start < 25;
  }
};
