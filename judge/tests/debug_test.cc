// From an empty file to one case in a debugger.
#include <cstdlib>
#include <sstream>

#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

constexpr const char* kCounter = R"(class Counter {
  vector<int> counts;
 public:
  Counter(int size) : counts(size) {}
  int add(int i) {
    return ++counts[i];
  }
};
)";
constexpr const char* kCounterCrash = R"(["Counter","add","add"] [[2],[1],[2]])";

class Debugging : public JudgeTest {
 protected:
  // The judge's PATH becomes one folder, bin, of links to all the other programs.
  void hide_debuggers() {
    fs::create_directory(path("bin"));
    std::istringstream folders(std::getenv("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
      std::error_code ignored;
      for (const fs::path& program : fs::directory_iterator(folder, ignored)) {
        const std::string name = program.filename();
        if (!name.starts_with("gdb") && !name.starts_with("lldb"))
          fs::create_symlink(program, path("bin") / name, ignored);
      }
    }
    launch.environment["PATH"] = path("bin");
  }

  void expect_stops_in_each_method_and_at_the_crash(const std::string& show_arguments) {
    write("it's \"mine\".cpp", kCounter);
    launch.terminal = true;
    launch.environment["TERM"] = "dumb";
    Invocation debugger = start({"debug", "it's \"mine\".cpp", kCounterCrash});
    for (const char* stop : {"size=2", "i=1", "i=2"}) {
      ASSERT_TRUE(debugger.await(stop));
      debugger.type("continue\n");
    }
    ASSERT_TRUE(debugger.await("SIGABRT"));
    ASSERT_TRUE(debugger.await("return ++counts[i];"));
    debugger.type(show_arguments + '\n');
    ASSERT_TRUE(debugger.await("i = 2"));
    debugger.type("kill\ny\nquit\n");
    EXPECT_EQ(debugger.wait().status, 0);
  }
};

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

TEST_F(Debugging, GdbSelectsTheUsersFrameOfACrash) {
  if (find_program("gdb").empty()) GTEST_SKIP() << "gdb is not installed";
  expect_stops_in_each_method_and_at_the_crash("info args");
}

TEST_F(Debugging, LldbIsFoundByAVersionedName) {
  hide_debuggers();
  write("counter.cpp", kCounter);
  const Result none = judge({"debug", "counter.cpp", kCounterCrash});
  EXPECT_THAT(none.err, HasSubstr("install gdb or lldb"));
  EXPECT_EQ(none.status, 2);

  if (find_program("lldb").empty()) GTEST_SKIP() << "lldb is not installed";
  fs::create_symlink(find_program("lldb"), path("bin/lldb-14"));
  expect_stops_in_each_method_and_at_the_crash("frame variable");
}

}  // namespace
}  // namespace wsjudge
