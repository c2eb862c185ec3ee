// Bug: The board is one flat string, so a step right from a row's end lands in the next row.
// Verdict: WA
class Solution {
 public:
  string cells;
  int width;

  bool trace(size_t at, const char* rest) {
    if (at >= cells.size() || cells[at] != *rest) return false;
    cells[at] = 0;
    bool ok = rest[1] == 0;
    for (int move : {1, -1, width, -width}) ok = ok || trace(at + move, rest + 1);
    cells[at] = *rest;
    return ok;
  }

  bool exist(vector<vector<char>>& board, string word) {
    width = board[0].size();
    for (auto& row : board) cells.append(row.begin(), row.end());
    size_t at = 0;
    while (at < cells.size() && !trace(at, word.c_str())) at++;
    return at < cells.size();
  }
};
