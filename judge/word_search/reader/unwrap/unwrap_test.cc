// A wrapper comes off, what only looks like one stays, and places are those of the file.
#include "judge/word_search/reader/reading.h"

namespace wsjudge {
namespace {

TEST(Unwrap, MarkdownQuotes) {
  expect_all(
      {"> A b\n> c D\n\nword = \"bD\"", ">Ab\n>cD\n>\n>bD", "> > 2 2\n> > Ab\n> > cD\n> > bD",
       "> board =\n> ```\n> [\n>  [\"A\",\"b\"],\n>  [\"c\",\"D\"]\n> ]\n> ```\n> word = \"bD\"",
       ">>> board = ['Ab', 'cD']\n>>> word = 'bD'"},
      "Ab/cD bD");
  expect_readings({{"> v\n> ^\n\"v^\"", ">v/>^ v^"},
                   {"> a\n> b\n\">a\"", ">a/>b >a"},
                   {"ab\n>c\n\"ab\"", "ab/>c ab"},
                   {"2 2\n> a\n> b\nab", ">a/>b ab"}});
}

TEST(Unwrap, Html) {
  expect_all(
      {"<pre>\n<b>Input:</b> board = [&quot;Ab&quot;,&#34;cD&#x22;],&nbsp;word = 'bD'</pre>",
       "Ab<br>cD<br><br>bD", "Ab<br/>\ncD<br/>\n<br/>\nbD", "&gt; A b\n&gt; c D\n\"bD\"",
       "<head><title>Ab</title></head><p>Ab</p>\n<p>cD</p><p class=\"x\">word: bD</p>",
       "<table>\n<tr>\n<td>A</td>\n<td>b</td>\n</tr><tr><td>c</td><td>D</td></tr></table>bD",
       "<pre>vector<string> b = {\"Ab\", \"cD\"};\n\"bD\"</pre>", "<!-- [Ab, cD] word = bD -->"},
      "Ab/cD bD");
  expect_readings({{"[\"<b>\"]\n\"</b>&quot;\"", "<b> </b>&quot;"},
                   {"<b>\nabc\n\"<b\"", "<b>/abc <b"},
                   {"<p>[[&quot;&lt;&quot;]] &quot;&amp;lt;&quot;</p>", "< &lt;"}});
  expect_refusals({{"<p>[[A]] \"&eacute;\"</p>", "in:1:11: \"\uFFFD\" (U+FFFD) is not an ASCII"}});
}

TEST(Unwrap, CasesThatStandOnlyInComments) {
  const std::string code =
      "#include <vector>\nclass Solution {\n  // dfs\n  int d[][2] = {{0,1}};\n};\n";
  const std::string marked =
      "// @lcpr case=start\n// [\"Ab\",\"cD\"]\\n\"bD\"\\n\n// @lcpr case=end\n";
  expect_all(
      {"// board = ['Ab','cD']\n// word = 'bD'", "# A b\n# c D\n# bD",
       "/* [\"Ab\",\"cD\"] \"bD\" */", "/**\n * Ab\n * cD\n *\n * bD\n */", "/*\n" + marked + " */",
       code + marked, "class Solution { string s[1] = {\"x\"}; };\n" + marked,
       "/* @lc app=leetcode\n * [79] Word Search */\n" + code + "/*\n" + marked + "*/",
       "// Input: board = [\"Ab\",\"cD\"], word = \"bD\"\n" + code, "// [[\"x\"]] \"x\"\nAb/cD bD"},
      "Ab/cD bD");
  expect_refusals({{"# todo\n# later", "in:1:1: there is no case"},
                   {"// [[\"x\"]] \"x\"\n[Ab, c] A", "in:2:6: row 2 has 1 cell"}});
}

TEST(Unwrap, Spreadsheets) {
  expect_all(
      {"A,b,\nc,D,\n,,\nbD,,\nTRUE,,", "A,b\n \nc,D\nbD,\nTRUE,",
       "sep=;\nA;b\n;\nc;D\nbD;\nTRUE;\n;\n;", ",,\n,A,b\n,c,D\n,bD,\n,TRUE,",
       "A\tb\n\t\nc\tD\nbD\t\nTRUE\t",
       "\"\",\"A\",\"b\"\n\"\",\"c\",\"D\"\n\"\",\"\",\"\"\n\"\",\"bD\",\"\"\n\"\",\"TRUE\",\"\""},
      "Ab/cD bD true");
  expect_readings({{"1,3,\nA,b,c\nbc,,", "Abc bc"}, {"[\n\"\",\n\"\"\n]\n\"\"", "/ "}});
}

TEST(Unwrap, KeepsPlaces) {
  expect_refusals({{"> > [[A],\n> >  [b, c]] A", "in:2:6: row 2"},
                   {"<p>\n<b>Input:</b> [[&quot;A&quot;,&quot;bc&quot;]]</p>", "in:2:31: a cell"},
                   {"/*\n * é\n * [[A]]\\n\"A\n */", "in:2:4: \"é\""},
                   {"/*\n * [[A]]\\n\"A\n */", "in:2:11: this quote"}});
}

}  // namespace
}  // namespace wsjudge
