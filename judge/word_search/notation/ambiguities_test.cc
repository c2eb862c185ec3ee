// A grid without brackets is read only if it can mean one thing.
#include "judge/word_search/notation/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(Ambiguities, RefuseMargins) {
  kWordSearch.expect_starts(
      {{"0 1 2\nA b c\n\"Ab\"", "in:1:1: the first row could be"},
       {"2 3 3\nA b c\nd e f\nAbe", "in:1:1: the first row could be"},
       {"r 0 1\n0 A b\n1 c D\n\"Ab\"", "in:1:1: the first row could be"},
       {"1,A,b\n2,c,7\n\"b7\"", "in:1:1: the first column could be"},
       {"board:\n  - A\n  - B\nword: AB", "in:2:1: the first column could be"},
       {"A b 1\nc D 2\n\"Ab\"", "in:1:1: the last column could be"},
       {"board = * b\n\"b\"", "in:1:9: the first column could be"},
       {"A-b\nc-D\n\"Ab\"", "in:1:1: the marks could be"},
       {"Hard\nABCE\nSFCS\n\"SEE\"", "in:1:1: the first row could be cells or a title"}});
}

TEST(Ambiguities, RefuseHeadingsAmongRows) {
  kWordSearch.expect_starts({{"Board\nABCDE\n\"AB\"", "in:1:1: `Board` could be a row"},
                             {"#bc\nAbc\n\"A\"", "in:1:1: `#bc` could be a row"},
                             {"> v\n> ^\n\"v^\"", "in:1:1: a > before a row could be"},
                             {"ABCE\nWord\n\"AB\"", "in:2:1: `Word` could be a row"},
                             {"ABCE\nABCC\ntrue\nABC\nfalse", "in:3:1: `true` could be a row"}});
}

TEST(Ambiguities, RefuseEmptyCells) {
  kWordSearch.expect_starts({{"A,,C\nD,,F\n\"AC\"", "in:1:1: a cell of this row or of row 1"},
                             {"A\t\tC\n\"AC\"", "in:1:1: a cell of this row or of row 1"},
                             {"\"A\",\"\",\"C\"\n\"AC\"", "in:1:1: a cell of this row or of row 1"},
                             {"1 2\n| A | | C |\nAC", "in:2:1: a cell of this row or of row 1"},
                             {",B,C\nD,E,\n\"BC\"", "in:2:1: a cell of this row or of row 1"},
                             {"\tB\tC\nD\tE\t\n\"BC\"", "in:2:1: a cell of this row or of row 1"}});
}

TEST(Ambiguities, RefuseLinesThatCouldBeRowsOrWords) {
  kWordSearch.expect_starts({{"A b\nc D\nAbD\nAc\ncDb", "in:4:1: `Ac` could be another word"},
                             {"Ab\ncD\n\nAbD\n\nAc\n\ncDb", "in:6:1: `Ac` could be another word"},
                             {"[Ab, cD]\n\"AbD\"\nAc\ncDb", "in:3:1: `Ac` could be another word"},
                             {"[Ab, cD]\n\"AbD\"\n\"true\"", "in:3:1: this could be the answer"}});
}

TEST(Ambiguities, AreSettled) {
  kWordSearch.expect_readings({{"12\n34\n\"12\"", "12/34 12"},
                               {"1A\n2b\n\"1A\"", "1A/2b 1A"},
                               {"a.b\n.#c\n\"ab\"", "a.b/.#c ab"},
                               {"a#b\n\"ab\"", "a#b ab"},
                               {"2 2\n1 A\n2 b\nAb", "1A/2b Ab"},
                               {"[1A, 2b]\nAb", "1A/2b Ab"},
                               {"board:\nWORD\nGAME\n\"WO\"", "WORD/GAME WO"},

                               {"\tA\tb\nc\tD\n\"Ab\"", "Ab/cD Ab"},
                               {"```\nAbc\n```\n\"Ab\"", "Abc Ab"},
                               {"Ab\ncD\n\nAbD\n\nxy\nzx\n\nzy", "Ab/cD AbD; xy/zx zy"},
                               {"A b\nc D\nAbD\nx y\nz", "Ab/cD AbD; xy z"}});
}

}  // namespace
}  // namespace wsjudge::reader_testing
