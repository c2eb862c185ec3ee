// Word Search II, slow but plainly right: one search for each word.
class Solution {
 public:
  vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
    set<string> found;
    for (const string& word : words) {
      for (size_t row = 0; row < board.size(); ++row) {
        for (size_t col = 0; col < board[row].size(); ++col) {
          if (spells(board, row, col, word.c_str())) found.insert(word);
        }
      }
    }
    return {found.begin(), found.end()};
  }

 private:
  bool spells(vector<vector<char>>& board, size_t row, size_t col, const char* rest) {
    if (*rest == 0) return true;
    if (row >= board.size() || col >= board[row].size() || board[row][col] != *rest) return false;
    board[row][col] = '#';
    const bool found =
        spells(board, row + 1, col, rest + 1) || spells(board, row - 1, col, rest + 1) ||
        spells(board, row, col + 1, rest + 1) || spells(board, row, col - 1, rest + 1);
    board[row][col] = *rest;
    return found;
  }
};
