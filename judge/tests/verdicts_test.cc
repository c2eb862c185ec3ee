// Each way in which a solution fails, and what the judge says of it.
#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

struct Failure {
  std::string name;
  std::string statements;
  std::string verdict;
  std::string cause;
};

const std::vector<Failure> kFailures = {
    {"ColumnPastTheEnd", "return board[0][4] == 'A';", "RE", "the index is 4 and the size is 4"},
    {"RowBeforeTheStart", "return board[-1].empty();", "RE", "the index is -1 and the size is 3"},
    {"PastAString", "return word[9];", "RE", "the index is 9 and the size is 3"},
    {"UninitialisedBool", "bool seen[99]; return seen[word[0] + 0];", "RE", "uninitialised bool"},
    {"BuiltInArray", "int counts[52] = {}; return ++counts[word[0] - 26];", "RE",
     "the index is 57 and the size is 52"},
    {"LastMemberArray",
     "struct S { bool before[6], seen[6][6]; }; return (new S())->seen['R' - word[0]][0];", "RE",
     "index out of range"},
    {"VectorOfBool", "vector<bool> seen(4); return seen[4];", "RE",
     "the index is 4 and the size is 4"},
    {"PastAVectorsData", "return board[0].data()[4];", "RE", "heap-buffer-overflow"},
    {"UseAfterFree", "int* p = new int[9]; delete[] p; return p[word.size()];", "RE",
     "heap-use-after-free"},
    {"SignedOverflow", "int x = INT_MAX; cout << x + word[0];", "RE", "integer overflow"},
    {"EmptyStack", "return stack<int>().top();", "RE", "an empty container"},
    {"EndlessRecursion", "bool r = exist(board, word); cout << r; return r;", "RE",
     "stack overflow"},
    {"Exception", R"(throw runtime_error("no luck");)", "RE", "std::runtime_error: no luck"},
    {"OtherException", "throw 7;", "RE", "uncaught exception int"},
    {"Exit", "exit(0);", "RE", "exit(0) was called"},
    {"NullPointer", "int* volatile p = nullptr; return *p;", "RE", "null pointer"},
    {"Assertion", "assert(word.empty());", "RE", "word.empty()"},
    {"Signal", "raise(SIGFPE);", "RE", "division by zero"},
    {"Spinning", "for (volatile int i = 0;;) i = 1;", "TLE", "time limit of 0.5 s"},
    {"Sleeping", "timespec hour = {3600, 0}; nanosleep(&hour, nullptr);", "TLE",
     "time limit of 0.5 s"},
    {"PrintingForEver", R"(for (;;) puts("again");)", "TLE", "[the rest is cut]"},
    {"HugeVector", "vector<char> v(1 << 30, 1); cout << &v[word[0]];", "MLE", "limit of 64 MB"},
    {"ManyNodes", "for (list<string> all;;) all.push_back(word);", "MLE", "limit of 64 MB"},
    {"UncheckedMalloc", "*(volatile char*)malloc(1ULL << 60) = 1;", "MLE", "limit of 64 MB"},
};

// One solution holds all the failures, each on a line of its own, and $FAILURE picks one.
constexpr std::size_t kFirstFailureLine = 100;

std::string solution_with_every_failure() {
  std::string statements = R"(cout << "at " << word;
      const string failure = word == "SEE" ? getenv("FAILURE") : "";)";
  statements += "\n#line " + std::to_string(kFirstFailureLine) + '\n';
  for (const Failure& failure : kFailures)
    statements += "if (failure == \"" + failure.name + "\") {" + failure.statements + "}\n";
  return "#include <csignal>\n" + solution_with(statements);
}

class Verdicts : public EachCompilerTest {
 protected:
  std::string compile_error(const std::string& source, const Arguments& flags = {}) {
    const Json run = judge_source(source, flags);
    EXPECT_EQ(run["verdict"], "CE");
    EXPECT_EQ(run["status"], 1);
    return run["message"];
  }
};
INSTANTIATE_TEST_SUITE_P(, Verdicts, kEachCompiler, compiler_name);

TEST_P(Verdicts, CostOneCaseAndAreExplainedWithItsPrints) {
  for (std::size_t row = 0; row < kFailures.size(); ++row) {
    const Failure& failure = kFailures[row];
    SCOPED_TRACE(failure.name);
    launch.environment["FAILURE"] = failure.name;
    const Json run = judge_source(
        solution_with_every_failure(),
        {"--time-limit", failure.verdict == "TLE" ? "0.5" : "10", "--memory-limit", "64"});
    ASSERT_EQ(each(run, "verdict"), "AC " + failure.verdict + " AC") << run.dump(1);
    EXPECT_EQ(run["status"], 1);
    EXPECT_TRUE(run["cases"][1]["actual"].is_null());
    const std::string message = each(run, "message");
    EXPECT_THAT(message, HasSubstr(failure.cause));
    const bool has_a_line = failure.verdict != "MLE" && failure.name != "Exit" &&
                            failure.name != "EndlessRecursion" && failure.name != "Sleeping" &&
                            failure.name != "PrintingForEver";
    if (has_a_line) {
      EXPECT_THAT(message, HasSubstr("at mine.cpp:" + std::to_string(kFirstFailureLine + row)));
    }
    EXPECT_THAT(message, HasSubstr("| at SEE"));
    EXPECT_THAT(message, Not(HasSubstr("at ABCCED")));
    EXPECT_THAT(message, Not(HasSubstr("=====")));
    EXPECT_LT(message.size(), 3000U);
  }
}

TEST_P(Verdicts, SayWhenStateIsKeptBetweenCalls) {
  const Json run = judge_source(solution_with("static int calls; if (++calls > 1) return false;"));
  EXPECT_EQ(each(run, "verdict"), "AC WA AC");
  EXPECT_THAT(each(run, "message"), HasSubstr("state is kept between calls"));
  EXPECT_THAT(each(judge_source(solution_with("return true;")), "message"),
              Not(HasSubstr("state")));
}

TEST_P(Verdicts, CoverStaticDataAndInitialisers) {
  const std::string plain = solution_with("");
  const Json hung =
      judge_source("#include <unistd.h>\nint x = pause();" + plain, {"--time-limit", "0.3"});
  EXPECT_EQ(each(hung, "verdict"), "TLE");
  EXPECT_EQ(hung["not_run"], 2);
  EXPECT_THAT(each(hung, "message"), HasSubstr("static initialiser"));
  EXPECT_EQ(judge_source("int x = vector<int>().at(1);" + plain)["verdict"], "RE");
  EXPECT_EQ(judge_source("char big[1 << 30];" +
                             solution_with("memset(big, 1, sizeof big); cout << big[word[0]];"),
                         {"--memory-limit", "32"})["verdict"],
            "MLE");
}

TEST_P(Verdicts, RefuseAMissingReturnAsLeetCodeDoes) {
  EXPECT_THAT(compile_error("struct Solution {\n bool exist(vector<vector<char>>&, string w) {\n"
                            "  if (w[0] == 'S') return 1;\n }\n};"),
              StartsWith("mine.cpp:4:2: error: Solution::exist can end without returning a value"));
}

TEST_P(Verdicts, KeepOnlyTheIndexChecksWhenQuick) {
  const Json run = judge_source(solution_with(R"(int x = INT_MAX; cout << x + word[0];
      int counts[52] = {};
      if (word == "SEE") return ++counts[word[0] - 26];
      if (word == "ABCB") return vector<bool>(2)[2];)"),
                                {"--quick"});
  EXPECT_EQ(each(run, "verdict"), "AC RE RE");
  EXPECT_THAT(run["cases"][1]["message"], HasSubstr("the index is 57 and the size is 52"));
  EXPECT_THAT(run["cases"][2]["message"],
              HasSubstr("the index is 2 and the size is 2\nat mine.cpp:"));
}

TEST_P(Verdicts, HoldBothBuildsToThePlainBuildsStack) {
  const std::string source =
      "int descend(int n) { volatile char frame[1000]; frame[n % 1000] = 0;\n"
      "  return n == 0 ? 0 : descend(n - 1) + frame[n % 1000]; }" +
      solution_with(R"(cout << descend(word == "SEE" ? 12000 : 7000);)");
  for (const char* build : {"--sanitize", "--quick"}) {
    const Json run = judge_source(source, {build});
    EXPECT_EQ(each(run, "verdict"), "AC RE AC");
    EXPECT_THAT(each(run, "message"), HasSubstr("stack overflow"));
    EXPECT_THAT(each(run, "message"), Not(HasSubstr("state is kept")));
    EXPECT_THAT(run["warnings"].dump(), Not(HasSubstr("without the sanitizers")));
  }
}

TEST_P(Verdicts, NameAnUninitialisedVariableOnAPassToo) {
  write("mine.cpp",
        "struct Solution { int firstNegative(vector<int>& nums) {\n  int at;\n"
        "  for (int i = nums.size(); i-- > 0;) if (nums[i] < 0) at = i;\n  return at; } };");
  write_pair("set", "[4,-5]", "1");
  write_pair("unset", "[4,5]", "-1");
  const Json pass = judge_json({"mine.cpp", "set.in"});
  EXPECT_EQ(pass["verdict"], "AC");
  EXPECT_THAT(
      pass["warnings"].get<Arguments>(),
      testing::ElementsAre(testing::ContainsRegex("^mine.cpp:[24]:.*'at' .*uninitialized")));
  EXPECT_THAT(each(judge_json({"mine.cpp", "unset.in"}), "message"),
              HasSubstr("uninitialised variable"));
}

TEST_P(Verdicts, ShowLikelyBugsOnlyUnderAFailure) {
  write_pair("wrong", input_for("SEE"), "false");
  const Json pass = judge_source(R"(bool found(vector<vector<char>>, const string&);
      struct Solution { int rows;
        void keep(int rows) { this->rows = rows; }
        bool exist(vector<vector<char>>& board, string word) {
          int rows = board.size();
          word[0] == '#';
          for (int i = 0; i < word.size(); ++i) { int unused; keep(i && rows || !i); }
          return found(board, word); } };)" +
                                 kFound);
  EXPECT_EQ(pass["warnings"], Json::array());
  EXPECT_THAT(judge_json({"mine.cpp", "wrong"})["warnings"].get<Arguments>(),
              testing::UnorderedElementsAre(StartsWith("mine.cpp:5:15: warning: "),
                                            StartsWith("mine.cpp:6:")));
}

TEST_P(Verdicts, ShowTheFirstCompileErrorsAtTheUsersLines) {
  const std::string message =
      compile_error("\xef\xbb\xbf// one\r\nint a = b1;\r\nint c = d1;\nint e = f1;\nint g = h1;\n" +
                    solution_with(""));
  EXPECT_THAT(message, StartsWith("mine.cpp:2:9: error: "));
  EXPECT_THAT(message, HasSubstr("int a = b1;"));
  EXPECT_THAT(message, testing::EndsWith("and 1 more error"));
  EXPECT_THAT(compile_error(solution_with("#line 40\nstruct P {}; set<P> s; s.insert(P());")),
              StartsWith("mine.cpp:40:"));
  EXPECT_THAT(compile_error("struct Solution {\n unordered_set<pair<int, int>> seen;\n"
                            " bool exist(vector<vector<char>>&, string) { return true; } };"),
              testing::AllOf(StartsWith("mine.cpp:"), HasSubstr("have no hash")));
  EXPECT_THAT(compile_error("bool missing();" + solution_with("missing();")),
              HasSubstr("undefined reference to"));
  EXPECT_THAT(compile_error("class Solution {\n int x;\n"),
              StartsWith("mine.cpp:1:16: error: a } is missing"));
  EXPECT_THAT(compile_error("class Solution {\n}\n"),
              StartsWith("mine.cpp:2:2: error: expected ';'"));
}

TEST_P(Verdicts, SayThatThereIsNoSolutionOrTwo) {
  const std::string entry = "bool exist(vector<vector<char>>&, string);";
  const std::vector<std::pair<std::string, std::string>> near_misses = {
      {"", "It needs a class Solution"},
      {"int main() {}", "only a main()"},
      {"class Solution { " + entry + " };", "`exist` is private"},
      {"struct Finder { " + entry + " };", "rename that class to Solution"},
      {"struct Solution { void exist(vector<vector<char>>& b, string); };",
       "`exist` takes (vector<vector<char>>&, string) and returns void"}};
  for (const auto& [source, cause] : near_misses) {
    const std::string message = compile_error(source);
    EXPECT_THAT(message, StartsWith("mine.cpp: no entry point"));
    EXPECT_THAT(message, HasSubstr(cause));
    EXPECT_EQ(lines_of(message).size(), 1U);
  }
  EXPECT_THAT(compile_error("#include \"absent.h\"\n"), HasSubstr("beside the solution"));
  EXPECT_THAT(compile_error(solution_with("") + "class Solution {};"),
              HasSubstr("two Solution classes"));
}

using SlowCases = JudgeTest;

TEST_F(SlowCases, LeaveTheSanitizersOnForTheOthers) {
  for (const char* name : {"c/1", "c/2", "c/3", "c/4"}) write_pair(name, input_for("SEE"), "true");
  write_pair("c/5", input_for("ABCB"), "false");
  write("mine.cpp", "#include <unistd.h>\n" + kDetectsSanitizer + solution_with(R"(
      if (kSanitized && word == "SEE") pause();
      int x = INT_MAX; cout << x + word[0];)"));
  EXPECT_EQ(each(judge_json({"mine.cpp", "c", "--time-limit", "0.2"}), "verdict"),
            "AC AC AC AC RE");
}

TEST_F(SlowCases, AreTimedWhileTheJudgeIsNotLooking) {
  const Json run = judge_source("#include <csignal>\n#include <unistd.h>\n" + solution_with(R"(
      if (word == "SEE") {
        kill(getppid(), SIGSTOP);
        for (const clock_t end = clock() + CLOCKS_PER_SEC * 0.3; clock() < end;) {}
        kill(getppid(), SIGCONT);
      })"),
                                {"--quick", "--time-limit", "0.25"});
  EXPECT_EQ(each(run, "verdict"), "AC TLE AC");
}

TEST_P(Verdicts, LimitTheCompilersTime) {
  EXPECT_THAT(compile_error("#include <regex>\n" + solution_with(""), {"--compile-limit", "0.01"}),
              HasSubstr("time limit of 0.01 s"));
}

}  // namespace
}  // namespace wsjudge
