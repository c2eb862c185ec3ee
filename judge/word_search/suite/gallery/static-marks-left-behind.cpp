// Bug: The visited grid is static, and a success returns without clearing it.
// Verdict: WA
class Solution {
 public:
  static inline bool visited[6][6];

  bool search(vector<vector<char>>& board, string& word, size_t row, size_t col, size_t index) {
    if (row >= board.size() || col >= board[0].size()) return false;
    if (visited[row][col] || board[row][col] != word[index]) return false;
    if (index + 1 == word.size()) return true;
    visited[row][col] = true;
    for (auto [dr, dc] : {pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
      if (search(board, word, row + dr, col + dc, index + 1)) return true;
    }
    return visited[row][col] = false;
  }

  bool exist(vector<vector<char>>& board, string word) {
    bool found = false;
    for (int i = 0; i < 36; i++) found = found || search(board, word, i / 6, i % 6, 0);
    return found;
  }
};
