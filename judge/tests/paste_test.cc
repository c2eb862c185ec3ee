#include <csignal>
#include <set>

#include "judge/base/system.h"
#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

class Pasting : public JudgeTest {
 protected:
  Result paste(const std::string& text, const Arguments& arguments) {
    launch.input = text;
    return judge(arguments);
  }
};

// More cells than any solver can even look at in a millisecond.
std::string huge_case() {
  std::string text;
  for (int row = 0; row < 1000; ++row) text += std::string(1000, 'A') + '\n';
  return text + '"' + std::string(1'000'000, 'A') + "\"\n";
}

TEST_F(Pasting, SolvePrintsTheAnswerAndThenWhy) {
  const Result found = paste(input_for("SEE"), {"solve"});
  EXPECT_EQ(found.out, "true\n\nA   B   C   E\n\nS   F   C   S\n            ↓\nA   D   E ← E\n");
  EXPECT_EQ(found.status, 0);
  write("case.txt", input_for("ABCB"));
  const Result absent = judge({"solve", "case.txt"});
  EXPECT_THAT(absent.out, StartsWith("false\nThe word needs 2 of 'B'"));
  EXPECT_EQ(absent.status, 0);
}

TEST_F(Pasting, SolveRefusesWithThePlace) {
  const Result result = paste("[[\"A\",\"BC\"]]\n\"A\"", {"solve"});
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, StartsWith("<stdin>:1:7: a cell must be one character"));
}

TEST_F(Pasting, RefusesAFileOverTheSizeLimit) {
  write("huge.txt", "");
  fs::resize_file(path("huge.txt"), kMaxFileBytes + 1);
  const Result result = judge({"solve", "huge.txt"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, StartsWith("huge.txt: the file is larger than the limit of 64 MB"));
}

TEST_F(Pasting, SolveDrawsAnExcerptOfALargeBoard) {
  const Result result = paste(huge_case(), {"solve", "--time-limit", "60"});
  EXPECT_THAT(result.out, StartsWith("true\n\nAn excerpt of the 1000x1000 board"));
  EXPECT_LT(lines_of(result.out).size(), 45U);
}

TEST_F(Pasting, NeitherCommandGuessesWhenTimeRunsOut) {
  const Result solved = paste(huge_case(), {"solve", "--time-limit", "0.001"});
  EXPECT_THAT(solved.out, StartsWith("unknown: the kit's solver ran out of time"));
  EXPECT_EQ(solved.status, 2);
  EXPECT_EQ(paste(huge_case(), {"add", "x", "--time-limit", "0.001"}).status, 2);
  EXPECT_TRUE(fs::is_empty(path("")));
}

TEST_F(Pasting, AddWritesTheConsoleFormAndABareRunPicksItUp) {
  EXPECT_EQ(paste("ABCE\nSFCS\nADEE\nword = 'SEE'\nword = 'ABCB'", {"add", "mine"}).status, 0);
  EXPECT_EQ(read_file(path("testcases/custom/mine.in")), input_for("SEE") + input_for("ABCB"));
  EXPECT_EQ(read_file(path("testcases/custom/mine.out")), "true\nfalse\n");
  EXPECT_THAT(each(judge_json({}), "name"), HasSubstr("custom/mine#2"));
}

TEST_F(Pasting, AddRefusesAWrongAnswerWithTheEvidence) {
  const Result result = paste(input_for("SEE") + "Output: false", {"add", "mine"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("E ← E"));
  EXPECT_TRUE(fs::is_empty(path("")));
}

TEST_F(Pasting, AddReplacesOnlyWithForce) {
  write("c/x.ans", "old");
  EXPECT_THAT(paste(input_for("SEE"), {"add", "c/x"}).err, HasSubstr("--force"));
  EXPECT_EQ(paste("[[", {"add", "c/x", "--force"}).status, 2);
  EXPECT_EQ(read_file(path("c/x.ans")), "old");
  EXPECT_EQ(paste(input_for("SEE"), {"add", "c/x", "--force"}).status, 0);
  EXPECT_EQ(std::distance(fs::directory_iterator(path("c")), {}), 2);
  EXPECT_EQ(read_file(path("c/x.out")), "true\n");
}

TEST_F(Pasting, AddKeepsTheOldPairWhenAWriteFails) {
  write_pair("c/x", "old", "old");
  write("big", std::string(5000, 'A') + "\n\"A\"");
  const Result result =
      Invocation({"sh", "-c", "ulimit -f 1; exec \"$0\" add c/x big --force", WS_JUDGE}, launch)
          .wait();
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(read_file(path("c/x.in")) + read_file(path("c/x.out")), "oldold");
  EXPECT_EQ(std::distance(fs::directory_iterator(path("c")), {}), 2);
}

TEST_F(Pasting, AKilledAddLeavesTheOldPairOrTheNew) {
  if (find_program("gdb").empty()) GTEST_SKIP() << "gdb is not installed";
  write("new", input_for("ABCB"));
  std::set<std::string> seen;
  for (int renames = 0; renames < 6; ++renames) {
    fs::remove_all(path("c"));
    write_pair("c/x", input_for("SEE"), "true\n");
    Invocation({"gdb", "--batch", "--readnever", "-ex", "set breakpoint pending on", "-ex",
                "break -qualified rename", "-ex", "ignore 1 " + std::to_string(renames), "-ex",
                "run", "-ex", "kill", "--args", WS_JUDGE, "add", "c/x", "new", "--force"},
               launch)
        .wait();
    seen.insert(read_file(path("c/x.in")) + read_file(path("c/x.out")));
  }
  EXPECT_THAT(seen, testing::UnorderedElementsAre(input_for("SEE") + "true\n",
                                                  input_for("ABCB") + "false\n"));
}

TEST_F(Pasting, AddRefusesUnusableNames) {
  fs::create_directories(path("c/x.in"));
  for (const char* name : {"", "..", ".hidden", "c/", "c/x"}) {
    EXPECT_EQ(paste(input_for("SEE"), {"add", name, "--force"}).status, 2) << name;
  }
  EXPECT_FALSE(fs::exists(path("testcases")));
}

TEST_F(Pasting, RefusesALineThatTheTerminalHasCut) {
  launch.terminal = true;
  Invocation solving = start({"solve"});
  ASSERT_TRUE(solving.await("Waiting for a case"));
  solving.type("[[A]]\n" + std::string(4200, 'A') + "\n\x04");
  EXPECT_THAT(solving.wait().out, HasSubstr("<stdin>:2:" + std::to_string(terminal_line_bytes()) +
                                            ": the terminal cuts a line"));
}

TEST_F(Pasting, AddWaitsForAPasteInATerminal) {
  launch.terminal = true;
  Invocation interrupted = start({"add", "mine"});
  ASSERT_TRUE(interrupted.await("Waiting for a case"));
  interrupted.type(kBoard + "\n\x03");
  EXPECT_EQ(interrupted.wait().status, 128 + SIGINT);
  EXPECT_TRUE(fs::is_empty(path("")));

  Invocation adding = start({"add", "mine"});
  ASSERT_TRUE(adding.await("Waiting for a case"));
  adding.type(input_for("SEE") + "\x04");
  EXPECT_EQ(adding.wait().status, 0);
  EXPECT_EQ(read_file(path("testcases/custom/mine.out")), "true\n");
}

TEST_F(Pasting, OfSeveralAddsOfOneNameAtOnceExactlyOneWins) {
  write("yes", input_for("SEE"));
  write("no", input_for("ABCB"));
  launch.environment["JUDGE"] = WS_JUDGE;
  const Result result =
      shell(R"(for f in yes no yes no yes no; do "$JUDGE" add c/x $f & done; wait)");
  EXPECT_THAT(lines_of(result.out), testing::Contains(StartsWith("Wrote ")).Times(1));
  EXPECT_EQ(read_file(path("c/x.in")) == input_for("SEE"), read_file(path("c/x.out")) == "true\n");
}

}  // namespace
}  // namespace wsjudge
