// Bug: One bit mask per letter is kept at c & 31, so a and A share one.
// Verdict: WA
class Solution {
 public:
  uint64_t cells_with[32] = {};

  bool extend(uint64_t reach, uint64_t used, const char* s) {
    if (!*s) return true;
    for (uint64_t left = reach & cells_with[*s & 31] & ~used; left; left &= left - 1) {
      uint64_t b = left & -left;
      if (extend(b << 1 | b >> 1 | b << 8 | b >> 8, used | b, s + 1)) return true;
    }
    return false;
  }

  bool exist(vector<vector<char>>& board, string word) {
    for (size_t r = 0; r < board.size(); r++) {
      for (size_t c = 0; c < board[r].size(); c++)
        cells_with[board[r][c] & 31] |= 1ULL << (r * 8 + c);
    }
    return extend(~0ULL, 0, word.c_str());
  }
};
