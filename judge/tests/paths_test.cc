// What the paths on a command line mean: addresses of cases, folders, and several solutions.
#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

class Paths : public JudgeTest {
 protected:
  Paths() {
    write("right.cpp", solution_with(""));
    write("wrong.cpp", solution_with("return true;"));
    write_pair("deep/cases/many", input_for("SEE") + input_for("ABCB") + input_for("AS"),
               "true false true");
  }
};

TEST_F(Paths, AnyAddressThatAReportPrintsCanBeGivenBack) {
  EXPECT_THAT(judge({"wrong.cpp", "deep/cases"}).out,
              StartsWith("WA  many#2  (deep/cases/many.in:3)"));
  for (const char* address :
       {"many#2", "cases/many#2", "deep/cases/many.in#2", "deep/cases/many.in:3",
        "deep/cases/many.in:4", "deep/cases/many.in:3:7"}) {
    EXPECT_EQ(each(judge_json({"wrong.cpp", address}), "name"), "many#2") << address;
  }
  EXPECT_EQ(each(judge_json({"wrong.cpp", "many#3", "many#1"}), "name"), "many#1 many#3");
  EXPECT_EQ(each(judge_json({"wrong.cpp", "examples/2", "edge/one-row#2"}), "name"),
            "examples/2 edge/one-row#2");
  EXPECT_THAT(judge({"solve", "many#2"}).out, StartsWith("false\n"));
  write_pair("other/many", input_for("SEE"), "true");
  EXPECT_THAT(judge({"wrong.cpp", "many#1"}).err,
              HasSubstr("could be deep/cases/many.in or other/many.in"));
}

TEST_F(Paths, AFoldersAttemptIsJudgedAndNotTheKits) {
  write("deep/generate.py", "print(1)");
  fs::copy_file(path("wrong.cpp"), path("deep/hers.cpp"));
  const Json run = judge_json({"deep"});
  EXPECT_EQ(run["solution"], "deep/hers.cpp");
  EXPECT_EQ(each(run, "verdict"), "AC WA AC");

  fs::copy_file(path("right.cpp"), path("deep/second.cpp"));
  const Result several = judge({"deep"});
  EXPECT_EQ(several.status, 2);
  EXPECT_THAT(several.err, HasSubstr("\n  deep/hers.cpp\n  deep/second.cpp"));
  write("bob/Solution.java", "class Solution {}");
  EXPECT_THAT(judge({"bob"}).err, HasSubstr("only C++ is judged"));
}

TEST_F(Paths, SeveralSolutionsGiveOneTable) {
  write("empty.cpp", "");
  const Result table = judge({"wrong.cpp", "right.cpp", "empty.cpp", "deep"});
  EXPECT_EQ(table.status, 1);
  EXPECT_THAT(lines_of(table.out),
              testing::ElementsAre(testing::MatchesRegex("file +verdict +passed +time +hint"),
                                   testing::MatchesRegex("wrong.cpp +WA +2/3 .*"),
                                   testing::MatchesRegex("right.cpp +AC +3/3 .*"),
                                   testing::MatchesRegex("empty.cpp +CE .*no entry point.*")));
  const std::string documents = judge({"wrong.cpp", "right.cpp", "deep", "--json"}).out;
  ASSERT_EQ(lines_of(documents).size(), 2U);
  EXPECT_EQ(Json::parse(lines_of(documents)[0])["solution"], "wrong.cpp");
  EXPECT_EQ(Json::parse(lines_of(documents)[1])["verdict"], "AC");
}

TEST_F(Paths, TheTableSaysWhereARunCrashedAndWhenAnAnswerFileLooksWrong) {
  write("crash.cpp", solution_with("board[9][0] = 'x';"));
  for (int i = 0; i < 12; ++i)
    write_pair("c/" + std::to_string(i), input_for("SEE"), i == 0 ? "false" : "true");
  const std::string table = judge({"crash.cpp", "right.cpp", "c"}).out;
  EXPECT_THAT(table, testing::ContainsRegex("crash.cpp +RE +0/12 .* crash.cpp:[0-9]+ index"));
  EXPECT_THAT(table, testing::ContainsRegex("right.cpp +WA +11/12 .* answer file looks wrong"));
}

// A copy of the program, with a kit of its own in which the files can be changed.
TEST_F(Paths, AnAttemptInTheKitsFolderIsJudgedOrMentioned) {
  fs::create_directories(path("kit/solution"));
  fs::create_directory_symlink(WS_SOURCE_DIR "/judge", path("kit/judge"));
  fs::copy_file(WS_JUDGE, path("wsjudge"));
  write("wsjudge.kit", path("kit"));
  fs::copy_file(path("wrong.cpp"), path("kit/solution/word_search.hpp"));
  fs::copy_file(path("right.cpp"), path("kit/solution/mine.cpp"));
  const std::string report = shell("./wsjudge deep --quick").out;
  EXPECT_THAT(report, HasSubstr("WA  kit/solution/word_search.hpp"));
  EXPECT_THAT(report, Not(HasSubstr("looks wrong")));
  EXPECT_THAT(report, HasSubstr("kit/solution/mine.cpp was not judged"));
}

}  // namespace
}  // namespace wsjudge
