// Compilers differ and machines fail. Neither may become the user's verdict.
#include <csignal>

#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

class Machine : public JudgeTest {
 protected:
  Machine() {
    write_examples();
    write("mine.cpp", solution_with(""));
  }

  // g++, after these lines of shell have seen its arguments.
  void use_compiler(const std::string& lines) {
    write("c++", "#!/bin/sh\n" + lines + "\nexec g++ \"$@\"\n");
    fs::permissions(path("c++"), fs::perms::owner_all);
    launch.environment["CXX"] = path("c++");
    launch.environment["XDG_CACHE_HOME"] = path("cache");
  }

  void expect_trouble(const Result& result, const std::string& cause) {
    EXPECT_EQ(result.status, 2) << result.out;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
};

TEST_F(Machine, AMissingCompilerIsNotTheSolutionsFault) {
  launch.environment["CXX"] = "no-such-compiler";
  expect_trouble(judge({"cases"}), "no-such-compiler");
}

TEST_F(Machine, NorAreNoSanitizersAFullDiskOrASuspendedJudge) {
  use_compiler(R"(case "$*" in
    *-fsanitize=*) echo 'error: unsupported option'; exit 1;;
    *unit.o*wsjudge-unit*)
      if [ -f full ]; then echo 'fatal error: error writing to u.s: No space left on device'; exit 1; fi
      if [ -f suspend ]; then kill -STOP $PPID; sleep 4; kill -CONT $PPID; echo "error: expected ';'"; exit 1; fi;;
    esac)");
  const Json run = judge_json({"mine.cpp", "cases"});
  EXPECT_EQ(run["verdict"], "AC");
  EXPECT_THAT(run["warnings"].get<Arguments>(), testing::ElementsAre(HasSubstr("no sanitizers")));

  write("mine.cpp", solution_with("// Edited."));
  write("full", "");
  expect_trouble(judge({"mine.cpp", "cases"}), "No space left on device");
  fs::rename(path("full"), path("suspend"));
  write("mine.cpp", solution_with("// Edited again."));
  EXPECT_EQ(judge_json({"mine.cpp", "cases", "--compile-limit", "3"})["message"],
            "error: expected ';'");
}

TEST_F(Machine, SanitizersThatCannotStartAreLeftOut) {
  ASSERT_EQ(judge({"mine.cpp", "cases"}).status, 0);
  const Result result =
      Invocation({"sh", "-c", "ulimit -v 4000000; exec \"$0\" mine.cpp cases", WS_JUDGE}, launch)
          .wait();
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, HasSubstr("The sanitizers cannot start"));
}

TEST_F(Machine, APreloadedLibraryLeavesTheSanitizersOn) {
  if (find_program("stdbuf").empty()) GTEST_SKIP() << "stdbuf is not installed";
  write("mine.cpp", solution_with("return board[0].data()[4];"));
  EXPECT_THAT(Invocation({"stdbuf", "-oL", WS_JUDGE, "mine.cpp", "cases/1"}, launch).wait().out,
              HasSubstr("heap-buffer-overflow"));
}

TEST_F(Machine, WhatOnlyGccAllowsIsAWarningOnAPass) {
  launch.environment["CXX"] = "g++";
  const Json run = judge_source(
      "int first(int n) { bool plain[n]; plain[0] = false;\nbool seen[n] = {};\n"
      "int sizes[] = {sizeof plain}; return seen[0] + sizes[0] + plain[0]; }" +
      solution_with("cout << first(3);"));
  EXPECT_EQ(run["verdict"], "AC");
  EXPECT_THAT(
      run["warnings"].get<Arguments>(),
      testing::ElementsAre(StartsWith("mine.cpp:2:6: warning: LeetCode's compiler refuses"),
                           StartsWith("mine.cpp:3:16: warning: LeetCode's compiler refuses")));
}

TEST_F(Machine, AModernClangIsUsedWhereItIsInstalled) {
  if (find_program("clang++-19").empty()) GTEST_SKIP() << "clang++-19 is not installed";
  write(
      "this.cpp",
      solution_with(
          "auto go = [](this auto&& self, int n) -> int { return n ? self(n - 1) : 0; }; go(3);"));
  const Result modern = judge({"this.cpp", "cases", "--quick", "--verbose"});
  EXPECT_EQ(modern.status, 0) << modern.out << modern.err;
  EXPECT_THAT(modern.out, HasSubstr("Compiled by clang 19"));

  const Json run =
      judge_source(solution_with("#line 40\nconstexpr double root = sqrt(2.0); cout << root;"));
  EXPECT_THAT(run["message"], HasSubstr("mine.cpp:40:"));

  launch.environment["CXX"] = "g++";
  const Result chosen = judge({"this.cpp", "cases"});
  if (chosen.status == 0) return;  // It is modern itself.
  expect_trouble(chosen, "install clang 18 or later");
  EXPECT_EQ(lines_of(chosen.err).size(), 1U);
}

}  // namespace
}  // namespace wsjudge
