// Bug: Correct, but it tries every ordering of the board's cells.
// Verdict: TLE
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    int n = board[0].size();
    vector<int> order(board.size() * n);
    if (word.size() > order.size()) return false;
    iota(order.begin(), order.end(), 0);
    auto fits = [&](size_t k) {
      int a = order[k], b = order[k ? k - 1 : 0];
      return board[a / n][a % n] == word[k] && abs(a / n - b / n) + abs(a % n - b % n) <= 1;
    };
    do {
      size_t k = 0;
      while (k < word.size() && fits(k)) k++;
      if (k == word.size()) return true;
    } while (next_permutation(order.begin(), order.end()));
    return false;
  }
};
