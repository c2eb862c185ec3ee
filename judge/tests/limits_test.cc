// When a run stops, and what the sanitizers may cost.
#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

using Limiting = JudgeTest;

const std::string kSleeper = "#include <unistd.h>\n";

TEST_F(Limiting, StopsAfterThreeTimeOuts) {
  write("mine.cpp", kSleeper + solution_with("pause();"));
  const Json run = judge_json({"mine.cpp", "--time-limit", "0.1"});
  EXPECT_EQ(each(run, "verdict"), "TLE TLE TLE");
  EXPECT_GT(run["not_run"], 1000);
  EXPECT_EQ(run["stopped"], "3 time-outs");
}

TEST_F(Limiting, OnlyTheKitsSuiteHasALimitAsAWhole) {
  write("mine.cpp",
        solution_with("for (auto end = clock() + CLOCKS_PER_SEC / 30; clock() < end;) {}"));
  for (int i = 0; i < 30; ++i)
    write_pair("testcases/own/" + std::to_string(i), input_for("SEE"), "true");
  const Json run = judge_json({"mine.cpp", "--quick", "--time-limit", "0.4"});
  EXPECT_EQ(run["verdict"], "TLE");
  EXPECT_EQ(run["status"], 1);
  EXPECT_EQ(run["stopped"], "the suite's limit of 0.6 s");
  EXPECT_THAT(run["message"], HasSubstr("times as slow as plain backtracking"));
  EXPECT_THAT(each(run, "name"), HasSubstr("own/29"));
  EXPECT_THAT(each(run, "verdict"), Not(HasSubstr("TLE")));
}

TEST_F(Limiting, StopsAfterTenCrashesUnlessToldToKeepGoing) {
  write("mine.cpp", solution_with("abort();"));
  for (int i = 0; i < 30; ++i) write_pair("c/" + std::to_string(i), input_for("SEE"), "true");
  const std::string stopped = judge({"mine.cpp", "c", "--quick"}).out;
  EXPECT_THAT(stopped, HasSubstr("10 RE, 20 not run\n    The run stopped after 10 crashes"));
  EXPECT_THAT(judge({"mine.cpp", "c", "--quick", "--keep-going"}).out, HasSubstr("30 RE\n"));
}

TEST_F(Limiting, RunsTheCasesWithinTheLimitsFirst) {
  write("mine.cpp", kSleeper + solution_with("if (board[0].size() > 6) pause();"));
  for (const char* name : {"c/1", "c/2", "c/3", "c/4"})
    write_pair(name, "[\"ABCDEFG\"]\n\"A\"", "true");
  write_pair("c/5", input_for("SEE"), "true");
  const Json run = judge_json({"mine.cpp", "c", "--quick", "--time-limit", "0.2"});
  EXPECT_EQ(each(run, "name"), "1 2 3 5");
  EXPECT_EQ(each(run, "verdict"), "TLE TLE TLE AC");
}

TEST_F(Limiting, NeverChargesForTheSanitizers) {
  const Json run = judge_source(kSleeper + kDetectsSanitizer + solution_with(R"(
      if (kSanitized && word == "SEE") pause();
      if (kSanitized && word == "ABCB") cout << (void*)vector<char>(200 << 20, 1).data();)"),
                                {"--time-limit", "0.4", "--memory-limit", "32"});
  EXPECT_EQ(each(run, "verdict"), "AC AC AC");
  EXPECT_THAT(run["warnings"].dump(), HasSubstr("2 cases ran without the sanitizers"));
}

TEST_F(Limiting, StillLooksForUndefinedBehaviourInACaseThatIsTooLargeForTheSanitizers) {
  const Json run = judge_source(kDetectsSanitizer + solution_with(R"(
      if (kSanitized) cout << (void*)vector<char>(100 << 20, 1).data();
      int x = INT_MAX;
      if (word == "SEE") cout << x + word[0];)"),
                                {"--memory-limit", "64"});
  EXPECT_EQ(each(run, "verdict"), "AC RE AC");
  EXPECT_THAT(each(run, "message"), HasSubstr("integer overflow"));
  EXPECT_EQ(run["warnings"], Json::array());
}

TEST_F(Limiting, ReportsThePeakOfMemory) {
  const Json run =
      judge_source(solution_with("cout << (void*)vector<char>(100 << 20, 1).data();"), {"--quick"});
  EXPECT_EQ(run["verdict"], "AC");
  EXPECT_GT(run["memory_mb"], 100);
  EXPECT_LT(run["memory_mb"], 120);
}

}  // namespace
}  // namespace wsjudge
