// Bug: After 300,000 calls the search gives up and answers false.
// Verdict: WA
class Solution {
 public:
  int budget = 300000;

  bool exist(vector<vector<char>>& board, string word) {
    for (size_t y = 0; y < board.size(); y++) {
      for (size_t x = 0; x < board[y].size(); x++) {
        if (hunt(board, word.rbegin(), word.rend(), y, x)) return true;
      }
    }
    return false;
  }

  template <class It>
  bool hunt(vector<vector<char>>& b, It it, It end, size_t y, size_t x) {
    if (--budget < 0 || y >= b.size() || x >= b[y].size() || b[y][x] != *it) return false;
    char kept = *it++;
    b[y][x] = '?';
    bool ok = it == end || hunt(b, it, end, y, x + 1) || hunt(b, it, end, y - 1, x) ||
              hunt(b, it, end, y, x - 1) || hunt(b, it, end, y + 1, x);
    b[y][x] = kept;
    return ok;
  }
};
