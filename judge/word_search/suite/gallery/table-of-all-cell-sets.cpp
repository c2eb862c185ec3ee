// Bug: Correct, but its table has an entry for every set of cells: 2^36 on a 6x6 board.
// Verdict: MLE
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    int n = board[0].size(), cells = board.size() * n;
    vector<uint64_t> ends(1ULL << cells);  // Where a path over exactly these cells can end.
    for (uint64_t used = 0; used < ends.size(); used++) {
      if (used && !ends[used]) continue;
      size_t k = bitset<64>(used).count();
      if (k == word.size()) return true;
      for (int p = 0; p < cells; p++) {
        uint64_t bit = 1ULL << p;
        uint64_t near = bit << n | bit >> n | (p % n ? bit >> 1 : 0) | ((p + 1) % n ? bit << 1 : 0);
        if (used & bit || board[p / n][p % n] != word[k]) continue;
        if (!used || ends[used] & near) ends[used | bit] |= bit;
      }
    }
    return false;
  }
};
