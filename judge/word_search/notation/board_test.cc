// Boards in brackets.
#include "judge/word_search/notation/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(Brackets, AreReadInEveryLanguage) {
  kWordSearch.expect_all(
      {kSmallCase, R"([['A', 'b',], ['c', 'D',],], 'bD')", "[[“A”，“b”]，[‘c’，‘D’]]，“bD”",
       "[[A,b],[c,D]]\nbD", "[[A b] [c D]] \"bD\"", R"(["Ab", "cD"] "bD")", "[Ab, cD]\nbD",
       "[\n[\"Ab\"],\n[\"cD\"]\n]\n\nword = \"bD\"",
       "{{'A','b'}, // top\n {'c','D'}, /* end */\n}, \"bD\"",
       "vector<vector<char>> board = {{'A','b'},{'c','D'}};\nstring word = \"bD\";",
       "std::vector<std::vector<char>> b{{'A','b'},{'c','D'}};\nstd::string w = \"bD\";",
       "char mat[2][2] = {\"Ab\", \"cD\"};\nconst char* str = \"bD\";",
       "char[][] grid = new char[][]{{'A','b'},{'c','D'}};\nString target = \"bD\";",
       "board: List[List[str]] = [['A','b'],['c','D']]  # 2 by 2\nword: str = 'bD'",
       "board := [][]byte{{'A','b'},{'c','D'}}\nword := \"bD\"",
       "let board = vec![vec!['A','b'], vec!['c','D']];\nlet word = \"bD\";",
       R"({"board": [["A","b"],["c","D"]], "word": "bD"})",
       R"({"word": "bD", "board": ["Ab", "cD"]})", "```\n" + kSmallCase + "```"},
      "Ab/cD bD");
}

TEST(Brackets, UseOrCheckDeclaredSizes) {
  for (const std::string board :
       {"b[2][2] = {'A','b','c','D'}", "b[][2] =\n{'A','b',\n'c','D'}", R"(b[2][3] = {"Ab","cD"})",
        "b[R][C] = {{'A','b'},{'c','D'}}", "b[10][10] = {{'A','b'},{'c','D'}}"}) {
    EXPECT_EQ(kWordSearch("char " + board + ";\n\"bD\""), "Ab/cD bD") << board;
  }
  kWordSearch.expect_starts(
      {{"char b[2][2] = {'A','b','c'}", "in:1:7: row 2 has 1 cell"},
       {"char b[R][C] = {'A','b','c','D'}", "in:1:7: this does not say how long"},
       {"char b[2][3] = {{'A','b'},{'c','D'}}", "in:1:7: this size says 2 rows"}});
}

}  // namespace
}  // namespace wsjudge::reader_testing
