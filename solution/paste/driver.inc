// What goes below a pasted solution. C++11. The exit status is the number of wrong answers.
#include <string>
#include <vector>

// The letters of `rows` up to each slash make a row.
static int wrong(const std::string& rows, const std::string& word, bool expected) {
  std::vector<std::vector<char>> board(1);
  for (const char letter : rows) {
    if (letter == '/') {
      board.emplace_back();
    } else {
      board.back().push_back(letter);
    }
  }
  return Solution().exist(board, word) != expected;
}

int main() {
  const std::string line(64, 'a');
  int failures = wrong("ABCE/SFCS/ADEE", "ABCCED", true) + wrong("ABCE/SFCS/ADEE", "ABCB", false) +
                 wrong("", "", true) + wrong("", "a", false) + wrong("abc/d//efg", "cbad", true) +
                 wrong("\xff\x80/\x01", "\x80\xff\x01", true) + wrong(line, line, true) +
                 wrong(line + "b/b", "b" + line + "b", true) + wrong(line + "b/b", "bab", false);
#ifdef WORKLOAD_CASES
#include WORKLOAD_CASES
#endif
  return failures;
}
