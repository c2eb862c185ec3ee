// When a run stops, and what the sanitizers may cost.
#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

using Limiting = JudgeTest;

const std::string kSleeper = "#include <unistd.h>\n";

TEST_F(Limiting, TheSuiteStopsAtItsFirstFailureHoweverItIsReached) {
  write("mine.cpp", solution_with("if (word.size() == 2) return false;"));
  fs::create_directory_symlink(WS_SOURCE_DIR "/testcases", path("link"));
  const Json run = judge_json({"mine.cpp"});
  EXPECT_EQ(run["verdict"], "WA");
  EXPECT_EQ(run["cases"].size(), run["passed"].get<std::size_t>() + 1);
  EXPECT_EQ(run["stopped"], "the first failure");
  EXPECT_EQ(judge_json({"mine.cpp", "link"})["passed"], run["passed"]);

  const Json whole = judge_json({"mine.cpp", "--keep-going"});
  EXPECT_EQ(whole["not_run"], 0);
  EXPECT_EQ(whole["counterexample"], run["counterexample"]);
  write("other.cpp", read_file(path("mine.cpp")));
  EXPECT_THAT(judge({"mine.cpp", "other.cpp"}).out, HasSubstr(whole["passed"].dump() + '/'));
}

TEST_F(Limiting, OnlyTheKitsSuiteHasALimitAsAWhole) {
  write("mine.cpp", kSleeper + solution_with("usleep(30'000);"));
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

TEST_F(Limiting, ShowsThreeOfTheUsersFailuresAndCountsTheRest) {
  write("mine.cpp", solution_with("abort();"));
  for (int i = 0; i < 12; ++i) write_pair("c/" + std::to_string(i), input_for("SEE"), "true");
  const std::string report = judge({"mine.cpp", "c", "--quick"}).out;
  EXPECT_THAT(report, HasSubstr("--verbose shows 9 more failures."));
  EXPECT_THAT(report, HasSubstr("0 of 12 cases passed, 12 RE\n"));
  EXPECT_THAT(report, Not(HasSubstr("c/3.in")));
  EXPECT_THAT(judge({"mine.cpp", "c", "--quick", "--verbose"}).out, HasSubstr("c/11.in"));
}

TEST_F(Limiting, RunsTheCasesWithinTheLimitsFirst) {
  write("mine.cpp", solution_with("static bool wide; if (wide |= board[0].size() > 6) return 0;"));
  write_pair("c/1", "[\"ABCDEFG\"]\n\"A\"", "true");
  write_pair("c/2", input_for("SEE"), "true");
  const Json run = judge_json({"mine.cpp", "c", "--quick"});
  EXPECT_EQ(each(run, "name"), "1 2");
  EXPECT_EQ(each(run, "verdict"), "WA AC");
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
