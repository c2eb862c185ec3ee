// `stress --against`, for any problem.
#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

class Against : public JudgeTest {
 protected:
  Against() {
    write_solution("good.cpp", "");
    write("examples.txt", "Input: v = [3,-2,9,9,4]\nOutput: 9\nInput: v = [1,5]\nOutput: 5\n");
  }

  void write_solution(const std::string& file, const std::string& statements) const {
    write(file, "struct Solution { int top(vector<int>& v) { " + statements +
                    " return *max_element(v.begin(), v.end()); } };");
  }

  void write_generator(const std::string& lines) const {
    write("make", "#!/bin/sh\n" + lines + '\n');
    fs::permissions(path("make"), fs::perms::owner_all);
  }

  static Arguments stress_with(const Arguments& more) {
    Arguments arguments = {"stress",       "mine.cpp", "--against", "good.cpp",
                           "examples.txt", "--quick",  "--seed",    "1"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return arguments;
  }
};

TEST_F(Against, ShrinksTheFirstDifferenceAndSavesIt) {
  write_solution("mine.cpp", "v.push_back(0);");
  const Json run = judge_json(stress_with({"--save", "bug"}));
  EXPECT_EQ(run["status"], 1);
  EXPECT_EQ(run["counterexample"].dump(), R"({"v":[-1],"expected":-1})");
  EXPECT_EQ(each(judge_json({"mine.cpp", "examples.txt", "--quick"}), "verdict"), "AC AC WA");

  const std::string report = judge(stress_with({})).out;
  EXPECT_THAT(report, HasSubstr("top in mine.cpp: differs from good.cpp"));
  EXPECT_THAT(report, HasSubstr("constraints"));
  EXPECT_THAT(report, HasSubstr("console:\n[-1]\n"));
  EXPECT_EQ(answer_on_suggested_case(report), "0\n");
}

TEST_F(Against, SavesACaseWithItsOrderRule) {
  write("good.cpp", "struct Solution { vector<int> same(vector<int>& v) { return v; } };");
  write("mine.cpp",
        "struct Solution { vector<int> flip(vector<int>& v) { return {v.rbegin(), v.rend()}; } };");
  launch.input = "You may return the answer in any order.\nInput: v = [1,2]\n";
  ASSERT_EQ(judge({"add", "free", "--solution", "mine.cpp", "--against", "good.cpp"}).status, 0);
  launch.input = "Input: v = [1,2]\n";
  ASSERT_EQ(judge({"add", "strict", "--solution", "mine.cpp", "--against", "good.cpp"}).status, 0);
  EXPECT_EQ(each(judge_json({"mine.cpp"}), "verdict"), "AC WA");
}

TEST_F(Against, KeepsAParameterNamedExpectedInTheJson) {
  write("good.cpp", "int top(vector<int>& expected) { return 1; }");
  write("mine.cpp", "int top(vector<int>& expected) { return 2; }");
  const Json found = judge_json(stress_with({}))["counterexample"];
  EXPECT_TRUE(found["parameter expected"].is_array());
  EXPECT_EQ(found["expected"], 1);
}

TEST_F(Against, TriesTheLargestInputThatTheConstraintsAllow) {
  write("examples.txt",
        "Input: v = [1,5]\nOutput: 5\n\nConstraints:\n1 <= v.length <= 10^4\n0 <= v[i] <= 9\nv has "
        "one peak.\n");
  write_solution("mine.cpp", "if (v.size() > 5000) abort();");
  const std::string report = judge(stress_with({"--seconds", "0.1", "--save", "large"})).out;
  EXPECT_THAT(report, StartsWith("Searching for up to 0.1 s with seed 1\nRE "));
  EXPECT_THAT(report, HasSubstr("v has 10000 items (random)"));
  EXPECT_THAT(report, HasSubstr("| v has one peak."));
  EXPECT_LT(report.size(), 2000U);
  EXPECT_EQ(each(judge_json({"mine.cpp", "--quick"}), "verdict"), "RE");

  fs::remove_all(path("mine.cases"));
  write_solution("good.cpp", "while (v.size() > 5000) this_thread::sleep_for(1h);");
  const Json run = judge_json(stress_with({"--seconds", "0.1", "--save", "large"}));
  EXPECT_EQ(run["verdict"], "RE");
  EXPECT_TRUE(run["counterexample"]["expected"].is_null());
  EXPECT_EQ(run["unread"], Json::array({"v has one peak."}));
  EXPECT_FALSE(fs::exists(path("mine.cases")));
}

TEST_F(Against, GivesNoPassOnFewInputsUnlessTheConstraintsAllowNoMore) {
  write("examples.txt", "Input: v = [1]\nOutput: 1\nInput: v = [3]\nOutput: 3\n");
  write_solution("mine.cpp", "");
  EXPECT_EQ(judge_json(stress_with({}))["verdict"], "BAD");
  write("examples.txt", read_file(path("examples.txt")) + "v.length == 1\n1 <= v[i] <= 9\n");
  const Result result = judge(stress_with({}));
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr("in 9 cases"));
}

TEST_F(Against, LeavesOutWhatTheGoodSolutionRefuses) {
  write_solution("mine.cpp", "v.push_back(0);");
  write_solution("good.cpp", "assert(v[0] >= 0);");
  const Json run = judge_json(stress_with({"--seconds", "1"}));
  EXPECT_TRUE(run["counterexample"].is_null());
  EXPECT_GT(run["rejected"], 0);

  write_solution("good.cpp", "abort();");
  const Result none = judge(stress_with({"--seconds", "0.3"}));
  EXPECT_EQ(none.status, 2);
  EXPECT_THAT(none.out, HasSubstr("too few for a verdict"));
}

TEST_F(Against, BlamesNeitherSolutionForTheOthersTrouble) {
  write_solution("mine.cpp", "");
  const std::vector<std::pair<std::string, std::string>> goods = {
      {"oops", "the good solution does not compile"},
      {"int top(string s) { return 0; }", "do not have the same types"},
      {"int calls; int top(vector<int> v) { return calls++ ? 99 : 9; }", "keep state"}};
  for (const auto& [good, cause] : goods) {
    write("good.cpp", good);
    const Result result = judge(stress_with({}));
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
}

TEST_F(Against, TakesOnlyAGeneratorsOwnInputs) {
  write_solution("mine.cpp", "if (v[0] > 100) return 0;");
  write_generator(R"(echo note >&2; echo "[$((100 + $1)),7,7]"; echo "[$((200 + $1)),7]")");
  const Json run = judge_json(stress_with({"--generator", "make"}));
  EXPECT_EQ(run["verdict"], "WA");
  EXPECT_EQ(run["counterexample"]["v"].size(), 2U);
  EXPECT_GT(run["counterexample"]["v"][0], 200);

  write_generator("exit 3");
  EXPECT_THAT(judge(stress_with({"--generator", "make"})).err, HasSubstr("`./make 1` failed"));
}

TEST_F(Against, LetsACheckerDecide) {
  write_solution("mine.cpp", "return v[0];");
  write("check.cpp", "bool check(vector<int> v, int, int got) { return got == v[0]; }");
  write("examples.txt", "Input: v = [1,5]\nOutput: 5\nv.length == 2\n1 <= v[i] <= 5\n");
  EXPECT_EQ(judge(stress_with({"--checker", "check.cpp"})).status, 0);
}

TEST_F(Against, ServesWordSearchToo) {
  write("mine.cpp", solution_with("if (word.size() == 2) return true;"));
  write("good.cpp", solution_with(""));
  const Json run = judge_json({"stress", "mine.cpp", "--against", "good.cpp", "--quick"});
  EXPECT_EQ(run["counterexample"].dump(), R"({"board":["A"],"word":"AA","expected":false})");
}

}  // namespace
}  // namespace wsjudge
