// The judge leaves nothing behind, and its cache never serves the wrong program.
#include <unistd.h>

#include <csignal>

#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

class Isolation : public JudgeTest {
 protected:
  Isolation() {
    write_examples();
    fs::create_directory(path("tmp"));
    launch.environment["TMPDIR"] = path("tmp");
  }

  // It starts a second process, notes both and its own folder, and hangs.
  void write_hanging_solution() {
    write("mine.cpp", "#include <unistd.h>\n" + solution_with(R"(
      const pid_t other = fork();
      if (other != 0) {
        const string notes = getenv("NOTES");
        FILE* const file = fopen((notes + "~").c_str(), "w");
        fprintf(file, "%d %d \"%s\"", getpid(), other, getcwd(nullptr, 0));
        fclose(file);
        rename((notes + "~").c_str(), notes.c_str());
      }
      for (;;) pause();)"));
    launch.environment["NOTES"] = path("notes");
  }

  void await_notes() const {
    while (!fs::exists(path("notes"))) usleep(1000);
  }

  void expect_nothing_left() const {
    pid_t first = 0;
    pid_t second = 0;
    fs::path folder;
    ASSERT_TRUE(std::istringstream(read_file(path("notes"))) >> first >> second >> folder);
    EXPECT_NE(kill(first, 0), 0);
    EXPECT_NE(kill(second, 0), 0);
    EXPECT_FALSE(fs::exists(folder));
    EXPECT_TRUE(fs::is_empty(path("tmp")));
  }
};

TEST_F(Isolation, LeavesNothingAfterATimeOut) {
  write_hanging_solution();
  EXPECT_EQ(judge({"mine.cpp", "cases/1", "--time-limit", "0.5"}).status, 1);
  expect_nothing_left();
}

TEST_F(Isolation, LeavesNothingAfterSigterm) {
  write_hanging_solution();
  Invocation running = start({"stress", "mine.cpp", "--seed", "1", "--time-limit", "100"});
  await_notes();
  running.send_signal(SIGTERM);
  EXPECT_EQ(running.wait().status, 128 + SIGTERM);
  expect_nothing_left();
}

TEST_F(Isolation, TakesTheSolutionWithItWhenKilled) {
  write_hanging_solution();
  // The solution's processes inherit this pipe, so it ends only when they all have.
  Invocation running({"sh", "-c", "exec \"$0\" mine.cpp cases --time-limit 1000 9>&1", WS_JUDGE},
                     launch);
  await_notes();
  running.send_signal(SIGKILL);
  EXPECT_EQ(running.wait().status, 128 + SIGKILL);
  EXPECT_TRUE(running.output_has_ended());
}

TEST_F(Isolation, LeavesNothingAfterCtrlC) {
  write_hanging_solution();
  launch.terminal = true;
  Invocation running = start({"mine.cpp", "cases", "--time-limit", "100"});
  await_notes();
  running.type("\x03");
  EXPECT_EQ(running.wait().status, 128 + SIGINT);
  expect_nothing_left();
}

TEST_F(Isolation, LeavesNothingHalfBuiltWhenInterruptedWhileCompiling) {
  launch.environment["XDG_CACHE_HOME"] = path("cache");
  launch.terminal = true;
  Invocation running = start({"cases"});
  ASSERT_TRUE(running.await("precompiling"));
  running.type("\x03");
  EXPECT_EQ(running.wait().status, 128 + SIGINT);
  for (const fs::path& entry : fs::directory_iterator(path("cache/wsjudge"))) {
    EXPECT_TRUE(fs::exists(entry / "manifest")) << entry;
  }
  EXPECT_TRUE(fs::is_empty(path("tmp")));
}

TEST_F(Isolation, JudgesShareANewCacheThatNoticesCompilerAndFlags) {
  launch.environment["XDG_CACHE_HOME"] = path("cache");
  const auto install_compiler = [&](const std::string& flags) {
    write("my c++", "#!/bin/sh\nexec $(command -v clang++-19 || echo g++) " + flags + " \"$@\"\n");
    fs::permissions(path("my c++"), fs::perms::owner_all);
  };
  install_compiler("");
  launch.environment["CXX"] = path("my c++");
  write("right.cpp", solution_with("#ifdef WRONG\nreturn true;\n#endif"));
  write("wrong.cpp", solution_with("return true;"));
  Invocation first = start({"right.cpp", "cases", "--quick"});
  Invocation second = start({"wrong.cpp", "cases", "--quick"});
  EXPECT_EQ(first.wait().status, 0);
  EXPECT_EQ(second.wait().status, 1);

  launch.environment["CXXFLAGS"] = "-DWRONG";
  EXPECT_EQ(judge_json({"right.cpp", "cases", "--quick"})["verdict"], "WA");
  launch.environment["CXXFLAGS"] = "";
  install_compiler("-DWRONG");
  EXPECT_EQ(judge_json({"right.cpp", "cases", "--quick"})["verdict"], "WA");
}

TEST_F(Isolation, NoticesASystemHeaderThatChangesOrIsShadowed) {
  launch.environment["XDG_CACHE_HOME"] = path("cache");
  launch.environment["CXXFLAGS"] = "-isystem first";
  launch.environment["CPLUS_INCLUDE_PATH"] = path("second");
  fs::create_directory(path("first"));
  write("mine.cpp", "#include <mine.h>\n" + solution_with("if (kIsWrong) return true;"));
  for (const std::string folder : {"second", "first"}) {
    for (const bool is_wrong : {false, true}) {
      write(folder + "/mine.h", "const bool kIsWrong = " + std::to_string(int{is_wrong}) + ";\n");
      EXPECT_EQ(judge_json({"mine.cpp", "cases", "--quick"})["verdict"], is_wrong ? "WA" : "AC");
    }
  }
}

TEST_F(Isolation, NoticesAHeaderThatAppearsForHasInclude) {
  write("mine.cpp", solution_with("#if __has_include(\"local.h\")\nreturn true;\n#endif"));
  EXPECT_EQ(judge_json({"mine.cpp", "cases"})["verdict"], "AC");
  write("local.h", "");
  EXPECT_EQ(judge_json({"mine.cpp", "cases"})["verdict"], "WA");
}

}  // namespace
}  // namespace wsjudge
