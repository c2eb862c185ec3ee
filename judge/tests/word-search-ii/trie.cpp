// Word Search II with a trie. Bug: a word is listed once for each path that spells it.
class Solution {
  struct Trie {
    map<char, Trie> next;
    string word;
  };
  vector<string> found;

  void walk(vector<vector<char>>& board, int row, int col, Trie& parent) {
    if (row < 0 || row >= ssize(board) || col < 0 || col >= ssize(board[row])) return;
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
    for (int row = 0; row < ssize(board); ++row) {
      for (int col = 0; col < ssize(board[row]); ++col) walk(board, row, col, root);
    }
    return found;
  }
};
