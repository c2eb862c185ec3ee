// Boards without brackets.
#include "judge/word_search/notation/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(Grids, AreRead) {
  kWordSearch.expect_all({"Ab\ncD\n\nbD", "Ab\ncD\n\"bD\"", "Ab\ncD\nword = bD", "2 2\nAb\ncD\nbD",
                          "2x2\n\nA b\nc D\n\nbD", "A b\nc D\nbD", "A\tb\nc\tD\nword: \"bD\"",
                          "A,b\nc,D\n'bD'", "'A' 'b'\n'c' 'D'\n'bD'", "board:\nAb\ncD\nword:\nbD",
                          "  Ab  \n  cD\n\n\n  bD  ", "Ab/cD bD", "board = Ab/cD, word = \"bD\"",
                          "A b # top row\nc D\nbD", "2 2\n" + kSmallCase, "A b\n\nc D\n\nbD"},
                         "Ab/cD bD");
  std::string ten_rows;
  for (int row = 0; row < 10; ++row) ten_rows += "abcdefghij\n";
  EXPECT_THAT(kWordSearch("10 10\n" + ten_rows + "jihgfedcba"), testing::EndsWith("ij jihgfedcba"));
  EXPECT_THAT(kWordSearch("11 10 # rows, columns\n" + ten_rows + "\"a\""),
              testing::StartsWith("in:1:1: this size says 11 rows"));
  EXPECT_EQ(kWordSearch("Ab\ncD\nAbD"), "Ab/cD AbD");
  EXPECT_EQ(kWordSearch("1 1\nA\nA\n1 2\nno\nno"), "A A; no no");
}

TEST(Grids, MayStandInASpreadsheet) {
  kWordSearch.expect_all(
      {"A,b,\nc,D,\n,,\nbD,,\nTRUE,,", "A,b\n \nc,D\nbD,\nTRUE,",
       "sep=;\nA;b\n;\nc;D\nbD;\nTRUE;\n;\n;", ",,\n,A,b\n,c,D\n,bD,\n,TRUE,",
       "A\tb\n\t\nc\tD\nbD\t\nTRUE\t",
       "\"\",\"A\",\"b\"\n\"\",\"c\",\"D\"\n\"\",\"\",\"\"\n\"\",\"bD\",\"\"\n\"\",\"TRUE\",\"\""},
      "Ab/cD bD true");
  kWordSearch.expect_readings({{"1,3,\nA,b,c\nbc,,", "Abc bc"}, {"[\n\"\",\n\"\"\n]\n\"\"", "/ "}});
}

TEST(Grids, MayStandInMarkdownQuotes) {
  kWordSearch.expect_all(
      {"> A b\n> c D\n\nword = \"bD\"", ">Ab\n>cD\n>\n>bD", "> > 2 2\n> > Ab\n> > cD\n> > bD",
       "> board =\n> ```\n> [\n>  [\"A\",\"b\"],\n>  [\"c\",\"D\"]\n> ]\n> ```\n> word = \"bD\"",
       ">>> board = ['Ab', 'cD']\n>>> word = 'bD'"},
      "Ab/cD bD");
}

TEST(Grids, MayStandInHtml) {
  EXPECT_EQ(kWordSearch("<table><tr>\n\t<td>A</td>\n\t<td>b</td>\n</tr></table>bA"), "Ab bA");
  kWordSearch.expect_all(
      {"<pre>\n<b>Input:</b> board = [&quot;Ab&quot;,&#34;cD&#x22;],&nbsp;word = 'bD'</pre>",
       "Ab<br>cD<br><br>bD", "Ab<br/>\ncD<br/>\n<br/>\nbD", "&gt; A b\n&gt; c D\n\"bD\"",
       "<head><title>Ab</title></head><p>Ab</p>\n<p>cD</p><p class=\"x\">word: bD</p>",
       "<table>\n<tr>\n<td>A</td>\n<td>b</td>\n</tr><tr><td>c</td><td>D</td></tr></table>bD",
       "<pre>vector<string> b = {\"Ab\", \"cD\"};\n\"bD\"</pre>"},
      "Ab/cD bD");
}

TEST(Grids, MayStandInComments) {
  const std::string code =
      "#include <vector>\nclass Solution {\n  // dfs\n  int d[][2] = {{0,1}};\n};\n";
  const std::string marked =
      "// @lcpr case=start\n// [\"Ab\",\"cD\"]\\n\"bD\"\\n\n// @lcpr case=end\n";
  kWordSearch.expect_all(
      {"// board = ['Ab','cD']\n// word = 'bD'", "/**\n * Input:\n * Ab\n * cD\n *\n * bD\n */",
       "/*\n" + marked + " */", code + marked,
       "class Solution { string s[1] = {\"x\"}; };\n" + marked,
       "/* @lc app=leetcode\n * [79] Word Search */\n" + code + "/*\n" + marked + "*/",
       "// Input: board = [\"Ab\",\"cD\"], word = \"bD\"\n" + code, "// [[\"x\"]] \"x\"\nAb/cD bD"},
      "Ab/cD bD");
  for (const char* text : {"# A b\n# c D\n# bD", "/* [\"Ab\",\"cD\"] \"bD\" */"})
    EXPECT_THAT(kWordSearch(text), testing::HasSubstr("remove the comment marks")) << text;
  kWordSearch.expect_starts({{"# todo\n# later", "in:1:1: there is no case"},
                             {"// [[\"x\"]] \"x\"\n[Ab, c] A", "in:2:6: row 2 has 1 cell"}});
}

}  // namespace
}  // namespace wsjudge::reader_testing
