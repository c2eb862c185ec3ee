// Finding cases, and what a run prints.
#include <sys/stat.h>

#include <csignal>

#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

using Judging = JudgeTest;

TEST_F(Judging, AcceptsTheKitsSolutionOnTheDefaultSuiteInAFewLines) {
  const Result result = judge({});
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_THAT(result.out, StartsWith("AC "));
  EXPECT_LE(lines_of(result.out).size(), 5U);  // Two, unless a long path makes them wrap.
  EXPECT_EQ(result.err, "");
}

TEST_F(Judging, AddsTheFollowupOnlyWithAll) {
  EXPECT_THAT(each(judge_json({}), "name"), Not(HasSubstr("followup/")));
  const Json all = judge_json({"--all"});
  EXPECT_EQ(all["verdict"], "AC");
  EXPECT_THAT(each(all, "name"), HasSubstr("followup/hard/maze#1"));
}

TEST_F(Judging, AcceptsPlainBacktracking) {
  EXPECT_EQ(judge({WS_SOURCE_DIR "/solution/backtracking.hpp", "--quick"}).status, 0);
}

TEST_F(Judging, FindsEachCaseOnceInNaturalOrder) {
  for (const char* name : {"c/10", "c/9", "c/deep/er/1", "c/.hidden/1"}) {
    write_pair(name, input_for("SEE"), "true");
  }
  write("c/a.in", input_for("SEE") + input_for("ABCB"));
  write("c/a.ans", "yes\nno\n");
  write("c/b.txt", input_for("SEE") + "Output: true\n");
  write("c/CMakeLists.txt", "project(x)");
  write("c/notes.md", "Not a case.");
  fs::create_directory_symlink("..", path("c/deep/loop"));
  const Json run = judge_json({"c", "c/9.out", "c/10", "./c/deep"});
  EXPECT_EQ(each(run, "name"), "9 10 a#1 a#2 b deep/er/1");
  EXPECT_EQ(run["cases"][3]["line"], 3);
  EXPECT_EQ(run["status"], 0);
}

TEST_F(Judging, KeepsTheOrderAndTheBadFilesOfALargeFolder) {
  std::string names;
  std::string verdicts;
  for (int i = 0; i < 501; ++i) {
    const bool is_bad = i % 100 == 0;
    write_pair("c/" + std::to_string(i), input_for("SEE"), is_bad ? "maybe" : "true");
    names += ' ' + std::to_string(i);
    verdicts += is_bad ? " BAD" : " AC";
  }
  const Json run = judge_json({"c"});
  EXPECT_EQ(' ' + each(run, "name"), names);
  EXPECT_EQ(' ' + each(run, "verdict"), verdicts);
}

TEST_F(Judging, NamesBadFilesAndRunsTheRest) {
  write("c/1.in", input_for("SEE"));
  write("c/2.out", "true");
  write_pair("c/3", "[[\"A\",\"B\"],[\"C\"]]\n\"A\"\n", "true");
  write_pair("c/4", input_for("SEE"), "true");
  write("c/4.ans", "false");
  write("c/5.out", "true");
  ASSERT_EQ(mkfifo(path("c/5.in").c_str(), 0600), 0);
  write_pair("c/6", input_for("SEE"), "false");
  write_pair("c/7", input_for("SEE"), "true");
  const Json run = judge_json({"c"});
  EXPECT_EQ(each(run, "verdict"), "BAD BAD BAD BAD BAD WA AC");
  EXPECT_EQ(run["verdict"], "BAD");
  EXPECT_EQ(run["status"], 2);
  for (const char* cause :
       {"c/1.in: this input has no answer file", "c/2.out: this answer has no input file",
        "c/3.in:1:12: row 2 has 1 cell, but row 1 has 2", "c/4.ans:1:1: this answer differs",
        "c/5.in: this is not a regular file"}) {
    EXPECT_THAT(each(run, "message"), HasSubstr(cause));
  }
}

TEST_F(Judging, RefusesToPassWithNoCases) {
  fs::create_directory(path("empty"));
  const Json run = judge_json({"empty"});
  EXPECT_EQ(run["status"], 2);
  EXPECT_THAT(run["message"], HasSubstr("no cases found in empty"));
}

TEST_F(Judging, GivesTheDocumentedJson) {
  const Json run = judge_source(solution_with(R"(if (word == "SEE") return false;)"));
  EXPECT_EQ(run["status"], 1);
  EXPECT_EQ(run["verdict"], "WA");
  EXPECT_EQ(run["message"], "");
  EXPECT_EQ(run["passed"], 2);
  EXPECT_EQ(run["total"], 3);
  EXPECT_GT(run["memory_mb"], 0);
  EXPECT_EQ(run["warnings"], Json::array());
  EXPECT_EQ(run["hints"], Json::array());
  const Json& c = run["cases"][1];
  EXPECT_EQ(c["name"], "2");
  EXPECT_EQ(c["expected"], true);
  EXPECT_EQ(c["actual"], false);
  EXPECT_TRUE(c["time_ms"].is_number());
  EXPECT_EQ(c["message"],
            "word \"SEE\": expected true, got false\n\n"
            "A   B   C   E\n\nS   F   C   S\n            ↓\nA   D   E ← E");
}

TEST_F(Judging, ExplainsTheSmallestOfTheUsersFailures) {
  write("mine.cpp", solution_with("return false;"));
  std::string inputs;
  std::string answers = "true\n";
  for (int i = 0; i < 200; ++i) {
    inputs += input_for("SEE");
    answers += "true\n";
  }
  write_pair("many", inputs + "[[\"Q\"]]\n\"Q\"\n", answers);
  const Result result = judge({"mine.cpp", "many.in"});
  EXPECT_THAT(result.out, HasSubstr("many#201  (many.in:401)"));
  EXPECT_THAT(result.out, HasSubstr("0 of 201 cases passed, 201 WA"));
  EXPECT_THAT(result.out, HasSubstr("198 more failures"));
  EXPECT_THAT(result.out, HasSubstr("word \"Q\": expected true"));
  EXPECT_THAT(result.out, Not(HasSubstr("Shrunk")));
  EXPECT_THAT(lines_of(result.out), testing::Contains(HasSubstr("expected true")).Times(3));
}

TEST_F(Judging, GivesAHintAboutSpeedOnlyWhereNothingHasCrashed) {
  const std::string copies_at_each_step = R"(
      class Solution {
        bool walk(vector<vector<char>> b, string& w, size_t r, size_t c, size_t k) {
          if (r >= b.size() || c >= b[0].size() || b[r][c] != w[k]) return false;
          b[r][c] = 0;
          return ++k == w.size() || walk(b, w, r + 1, c, k) || walk(b, w, r - 1, c, k) ||
                 walk(b, w, r, c + 1, k) || walk(b, w, r, c - 1, k);
        }
       public:
        bool exist(vector<vector<char>>& b, string w) {
          if (w == "SEE") abort();
          for (size_t r = 0; r < b.size(); ++r)
            for (size_t c = 0; c < b[0].size(); ++c)
              if (walk(b, w, r, c, 0)) return true;
          return false;
        }
      };)";
  write("mine.cpp", copies_at_each_step);
  write_pair("passes", input_for("ABCCED"), "true");
  write_pair("crashes", input_for("SEE"), "true");
  EXPECT_EQ(judge_json({"mine.cpp", "passes.in"})["hints"].size(), 1U);
  EXPECT_EQ(judge_json({"mine.cpp", "crashes.in"})["hints"].size(), 0U);
}

TEST_F(Judging, ShowsOneShrunkFailureOfTheSuiteOnOneScreen) {
  write("mine.cpp", solution_with("if (word.size() > 2 && board.size() == 1) return false;"));
  write_pair("testcases/own", "[\"XYZW\"]\n\"XYZ\"\n", "true");
  const Json run = judge_json({"mine.cpp", "--quick"});
  EXPECT_EQ(run["counterexample"].dump(), R"({"board":["AAA"],"word":"AAA","expected":true})");
  EXPECT_EQ(run["cases"][0]["name"], "backtracking/freed-cells#1");
  EXPECT_THAT(each(run, "message"), HasSubstr("word \"XYZ\""));

  fs::remove_all(path("testcases"));
  const std::string report = judge({"mine.cpp", "--quick"}).out;
  const std::vector<std::string_view> lines = lines_of(report);
  EXPECT_LT(lines.size(), 24U);
  EXPECT_THAT(lines, testing::Contains(HasSubstr("expected true")).Times(1));
  EXPECT_THAT(report, testing::ContainsRegex("\n    A (→ A →|← A ←) A\n"));
  EXPECT_EQ(answer_on_suggested_case(report), "false\n");
}

TEST_F(Judging, KeepsControlCharactersFromTheTerminal) {
  write("mine.cpp", solution_with(R"(printf("\x1b[2J\xff\a"); return false;)"));
  write_pair("c/\x1b[31m\xff", "[[\"\\u001b\"]]\n\"\\u001b\"\n", "true");
  write_pair("c/bad", "\x1b]0;title\a\n", "true");
  const Result result = judge({"mine.cpp", "c"});
  EXPECT_EQ((result.out + result.err).find_first_of("\x1b\a\xff"), std::string::npos);
  EXPECT_THAT(result.out, HasSubstr("\\x1b[2J"));
  EXPECT_EQ(each(judge_json({"mine.cpp", "c"}), "verdict"), "WA BAD");
}

TEST_F(Judging, UsesColourAndAProgressLineOnlyInATerminal) {
  write_examples();
  write("mine.cpp", solution_with(""));
  const Result piped = judge({"mine.cpp", "cases"});
  EXPECT_THAT(piped.out + piped.err, Not(HasSubstr("\x1b")));
  launch.terminal = true;
  const Result shown = judge({"mine.cpp", "cases"});
  EXPECT_THAT(shown.out, HasSubstr("judging: 0 of 3 cases"));
  EXPECT_THAT(shown.out, HasSubstr("\r\x1b[K\x1b[1;32mAC"));
  launch.environment["NO_COLOR"] = "1";
  EXPECT_THAT(judge({"mine.cpp", "cases"}).out, HasSubstr("\r\x1b[KAC "));
}

TEST_F(Judging, WatchesThroughRenamesCompileErrorsAndNewCases) {
  write_examples();
  write("mine.cpp", solution_with("return true;"));
  Invocation watcher = start({"mine.cpp", "cases", "--watch"});
  ASSERT_TRUE(watcher.await("WA  mine.cpp"));
  const auto save = [&](const std::string& source) {
    write("mine.cpp~", source);
    fs::rename(path("mine.cpp~"), path("mine.cpp"));
  };
  save(solution_with("oops"));
  ASSERT_TRUE(watcher.await("CE  mine.cpp"));
  write("lib/early.h", "");
  save(solution_with("#include \"lib/early.h\""));
  ASSERT_TRUE(watcher.await("3 of 3 cases passed"));
  write_pair("cases/new/4", input_for("SEE"), "true");
  ASSERT_TRUE(watcher.await("4 of 4 cases passed"));
  write("lib/early.h", "return true;");
  ASSERT_TRUE(watcher.await("3 of 4 cases passed"));
  watcher.send_signal(SIGTERM);
  EXPECT_EQ(watcher.wait().status, 128 + SIGTERM);
}

TEST_F(Judging, ASaveEndsAWatchedRun) {
  write_examples();
  write("mine.cpp", "#include <unistd.h>\n" + solution_with("pause();"));
  launch.terminal = true;
  Invocation watcher = start({"mine.cpp", "cases", "--watch", "--time-limit", "3600"});
  ASSERT_TRUE(watcher.await("judging: 0 of 3 cases"));
  write("mine.cpp", solution_with(""));
  EXPECT_TRUE(watcher.await("3 of 3 cases passed"));
  watcher.send_signal(SIGINT);
  EXPECT_EQ(watcher.wait().status, 128 + SIGINT);
}

}  // namespace
}  // namespace wsjudge
