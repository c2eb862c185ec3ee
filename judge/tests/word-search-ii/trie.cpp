// Word Search II with a trie. Bug: a word is listed once for each path that spells it.
class Solution {
  struct Trie {
    map<char, Trie> next;
    string word;
  };
  vector<string> found;

  void walk(vector<vector<char>>& board, size_t row, size_t col, Trie& parent) {
    if (row >= board.size() || col >= board[row].size()) return;
    const char letter = board[row][col];
    if (parent.next.count(letter) == 0) return;
    Trie& node = parent.next[letter];
    if (!node.word.empty()) found.push_back(node.word);
    board[row][col] = '#';
    walk(board, row + 1, col, node);
    walk(board, row - 1, col, node);
    walk(board, row, col + 1, node);
    walk(board, row, col - 1, node);
    board[row][col] = letter;
  }

 public:
  vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
    Trie root;
    for (const string& word : words) {
      Trie* node = &root;
      for (const char letter : word) node = &node->next[letter];
      node->word = word;
    }
    for (size_t row = 0; row < board.size(); ++row) {
      for (size_t col = 0; col < board[row].size(); ++col) walk(board, row, col, root);
    }
    return found;
  }
};
