// Each row of a table is a case, by its columns.
#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(TableCases, AreReadAsSpreadsheetsAndPagesWriteThem) {
  const Texts tables = {
      "nums,k,expected\n\"[1,2]\",3,4\n[5],6,7",
      "nums,k,expected\n[1,2],3,4\n,,\n[5],6,7,\n",
      "My tests,,\n,,\nnums,k,expected\n\"[1,2]\",3,4\n[5],6,7",
      "id;Expected;note;k;nums\n1;4;\"one; two\";3;[1,2]\n2;7;;6;[5]",
      "\"nums\",\"k\",\"output\"\n\"[1,2]\",\"3\",\"4\"\n\"[5]\",\"6\",\"7\"",
      "nums\tk\toutput\texpected\n[1,2]\t3\t0\t4\n[5]\t6\t0\t7",
      "a,b,answer\n\"[1,2]\",3,4\n[5],6,7",
      "input,output\n\"[1,2], 3\",4\n\"[5]\n6\",7",
      ("# Cases\n\n| k | nums | output |\n|--:|---|---|\n| 3 | `[1,2]` | 4 |\n"
       "| 6 | [5] | 7 |\n\nBye."),
      ("<table><tr><th>nums</th><th>k</th><th>Output</th></tr><tr><td>[1,2]</td><td>3</td>"
       "<td>4</td></tr><tr><td>[5]</td><td>6</td><td>7</td></tr></table>")};
  Dice dice(1);
  for (const std::string& table : tables) {
    for (int i = 0; i < 12; ++i)
      EXPECT_EQ(kTwoInputs(saved(table, dice)), "[1,2] 3 -> 4; [5] 6 -> 7") << table;
  }
}

TEST(TableCases, NeedNoQuotesRoundAString) {
  EXPECT_EQ(kOfText("s,expected\nabc,3\n\"a, b\",4\n12,2\n,0\n# x,3\n\"\"\"a\"\"\",1"),
            R"("abc" -> 3; "a, b" -> 4; "12" -> 2; "" -> 0; "# x" -> 3; "a" -> 1)");
}

TEST(TableCases, MayHaveBlanksBeforeAQuotedCell) {
  EXPECT_EQ(kTwoInputs("nums,k,expected\n \"[1,2]\",3,4"), "[1,2] 3 -> 4");
}

TEST(TableCases, KeepTagsAndMarksInASpreadsheet) {
  const Reading reading =
      read_cases({"a.csv", "s,expected\n<b>&lt;</b>,1\n> a,2"}, {}, kTextToNumber);
  EXPECT_EQ(plain_form(reading.examples.at(0)), R"("<b>&lt;</b>" -> 1)");
  EXPECT_EQ(plain_form(reading.examples.at(1)), R"("> a" -> 2)");
}

TEST(TableCases, MakeASpreadsheetByTheFilesNameAndNotItsFolders) {
  const auto first_case_in = [](const std::string& file) {
    const Reading reading = read_cases({file, "s,expected\n<b>a</b>,1"}, {}, kTextToNumber);
    return plain_form(reading.examples.at(0));
  };
  EXPECT_EQ(first_case_in("from.csv/a.html"), R"("a" -> 1)");
  EXPECT_EQ(first_case_in("cases/a.CSV"), R"("<b>a</b>" -> 1)");
  EXPECT_EQ(first_case_in("a.csv.utf8"), R"("<b>a</b>" -> 1)");  // As a refusal's iconv names it.
}

TEST(TableCases, LoseNoRow) {
  kTwoInputs.expect_starts(
      {{"nums,k,expected\n[1],,3\n[4],5,6", "in:2:5: a value is missing here; [4] 5 -> 6"},
       {"nums,k,expected\n[1],#N/A,3\n[4],5,6", "in:2:5: "},
       {"nums,k,expected\n[1]\n[4],5,6", "in:2:1: this case has no `k`"},
       {"nums,k,expected\n[1],2,3,4", "in:2:9: this row has more cells than the head"},
       {"nums,k,k,expected\n[1],2,3,4", "in:2:7: `k` gives a value that this case already has"}});
}

}  // namespace
}  // namespace wsjudge::reader_testing
