// From an empty file to one case in a debugger.
#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

using Debugging = JudgeTest;

TEST_F(Debugging, TheStarterFileCompilesAloneAndItsReportEndsWithACommand) {
  EXPECT_EQ(judge({"new", "it's mine"}).status, 0);
  EXPECT_EQ(Invocation({"g++", "-std=c++11", "-Wall", "-Werror", "-fsyntax-only", "it's mine.cpp"},
                       launch)
                .wait()
                .status,
            0);
  write_examples();
  const Result result = judge({"it's mine.cpp", "cases"});
  EXPECT_THAT(result.out, HasSubstr("1 of 3 cases passed"));
  EXPECT_THAT(result.out, testing::EndsWith(" cases/2.in\n"));
  EXPECT_EQ(answer_on_suggested_case(result.out), "false\n");
  EXPECT_EQ(answer_on_suggested_case(result.out), "false\n") << "It replaces its own program.";
}

TEST_F(Debugging, GdbStopsAtTheStartOfExist) {
  if (find_program("gdb").empty()) GTEST_SKIP() << "gdb is not installed";
  write("mine.cpp",
        solution_with("int rows = board.size(); cout << rows;") + "int main() { abort(); }");
  launch.terminal = true;
  launch.environment["TERM"] = "dumb";
  Invocation debugger = start({"debug", "mine.cpp", "examples/2"});
  ASSERT_TRUE(debugger.await("Solution::exist"));
  ASSERT_TRUE(debugger.await("int rows = board.size();"));
  ASSERT_TRUE(debugger.await("(gdb) "));
  debugger.type("\x03");
  ASSERT_TRUE(debugger.await("Quit"));
  debugger.type("next\nprint rows\ncontinue\nquit\n");
  const Result result = debugger.wait();
  EXPECT_THAT(result.out, HasSubstr("$1 = 3"));
  EXPECT_THAT(result.out, HasSubstr("3true"));
  EXPECT_EQ(result.status, 0);
}

}  // namespace
}  // namespace wsjudge
