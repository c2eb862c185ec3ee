#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

using CommandLine = JudgeTest;

TEST_F(CommandLine, HelpHasAnExampleOfEachCommand) {
  const Result overview = judge({"--help"});
  EXPECT_EQ(overview.status, 0);
  for (const std::string command :
       {"run", "solve", "add", "stress", "new", "debug", "trace", "speed"}) {
    EXPECT_THAT(overview.out, HasSubstr("  wsjudge " + command + ' '));
    const Result help = judge({command, "--help"});
    EXPECT_THAT(help.out, HasSubstr("  wsjudge " + command + ' '));
    EXPECT_THAT(help.out, HasSubstr("--help"));
    EXPECT_EQ(judge({"help", command}).out, help.out);
  }
  EXPECT_THAT(judge({"--version"}).out, testing::MatchesRegex("wsjudge [0-9.]+\n"));
}

TEST_F(CommandLine, MistakesGetAUsefulMessage) {
  write_examples();
  write("mine.cpp", solution_with(""));
  write("other.cc", "");
  write("Mine.java", "");
  const std::vector<std::pair<Arguments, std::string>> mistakes = {
      {{"stres", "mine.cpp"}, "did you mean the command \"stress\"?"},
      {{"mine.cpp", "stress"}, "a command comes first"},
      {{"frobnicate"}, "no such command"},
      {{"mien.cpp"}, "mien.cpp: no such file or folder; did you mean mine.cpp?"},
      {{"--solution", "absent.cpp"}, "absent.cpp: no such file"},
      {{"csaes/"}, "did you mean cases?"},
      {{"--sanitise"}, "did you mean --sanitize?"},
      {{"--time", "3"}, "did you mean --time-limit?"},
      {{"solve", "--watch"}, "solve has no flag --watch"},
      {{"solve", "cases/1.in", "cases/2.in"}, "the first must be the C++ solution"},
      {{"solve", "mine.cpp", "cases/1.in", "cases/2.in"}, "one argument too many"},
      {{"solve", "cases"}, "cases: cannot read"},
      {{"add"}, "NAME is required"},
      {{"stress", "mine.cpp", "other.cc"}, "one solution at a time"},
      {{"Mine.java"}, "this is Java, and only C++ is judged"},
      {{"--quick", "--sanitize"}, "excludes"},
      {{"cases/1#2"}, "cases/1.in has 1 case, so there is none at #2"},
      {{"debug", "mine.cpp"}, "CASE is required"},
      {{"debug", "mine.cpp", "cases"}, "cases has 3 cases; name one, as in cases/1.in"},
      {{"debug", "mine.cpp", "cases/1", "--output", "cases/2.in"}, "already exists"},
      {{"trace", "mine.cpp"}, "CASE is required"},
      {{"new"}, "mine.cpp already exists"},
      {{"stress", "cases"}, "not a C++ file"},
      {{"--time-limit", "0"}, "--time-limit takes a number"},
      {{"--time-limit", "nan"}, "--time-limit takes a number"},
      {{"--memory-limit", "1.5"}, "--memory-limit takes a whole number"},
      {{"stress", "--seed", "-1"}, "--seed takes a whole number"},
  };
  for (const auto& [arguments, message] : mistakes) {
    const Result result = judge(arguments);
    EXPECT_EQ(result.status, 2) << message;
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(message));
  }
  EXPECT_THAT(judge_json({"absent"})["message"], HasSubstr("no such file"));
}

}  // namespace
}  // namespace wsjudge
