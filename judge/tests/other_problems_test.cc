// Other problems through the real wsjudge.
#include "judge/tests/fixture.h"

namespace wsjudge {
namespace {

class OtherProblem : public JudgeTest {
 protected:
  static std::string with_methods(const std::string& methods) {
    return "class Solution {\n public:\n" + methods + "\n};\n";
  }

  Json judge_on(const std::string& source, const std::string& examples, Arguments flags = {}) {
    write("other.cpp", source);
    write("other.txt", examples);
    flags.insert(flags.begin(), {"other.cpp", "other.txt", "--quick"});
    return judge_json(flags);
  }
};

TEST_F(OtherProblem, MayHaveAnExistAsItsHelper) {
  const std::string source = kFound + with_methods(R"(
    bool exist(vector<vector<char>>& board, string word) { return found(board, word); }
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
      erase_if(words, [&](const string& word) { return !exist(board, word); });
      return words;
    })");
  const std::string example = R"(Input: board = [["a","b"]], words = ["ba","aa","ab"]
                                 Output: ["ab","ba"])";
  const Json run = judge_on(source, example);
  EXPECT_EQ(run["status"], 1);
  EXPECT_EQ(run["method"], "findWords");
  EXPECT_EQ(run["cases"][0]["expected"].dump(), R"(["ab","ba"])");
  EXPECT_EQ(run["cases"][0]["actual"].dump(), R"(["ba","ab"])");
  EXPECT_THAT(each(run, "message"), HasSubstr("only in order"));
  EXPECT_EQ(judge_on(source, example, {"--any-order"})["verdict"], "AC");

  const Json by_statement = judge_on(source, "Return the words in any order.\n\n" + example);
  EXPECT_EQ(by_statement["verdict"], "AC");
  EXPECT_THAT(by_statement["warnings"].dump(), HasSubstr("The statement says"));

  EXPECT_EQ(judge_source(source, {"--quick", "--method", "exist"})["verdict"], "AC");
  EXPECT_THAT(judge({"mine.cpp", "--quick"}).err, HasSubstr("needs its cases named"));
}

TEST_F(OtherProblem, IsChosenAfterThePreprocessorAndNamedInTheReport) {
  judge_on(with_methods("#if 0\nint slow(int n) { return n + n; }\n#endif\n#define NAME twice\n"
                        "int NAME(int n) { return 2 * n; }"),
           "Input: 2\nOutput: 4");
  EXPECT_THAT(judge({"other.cpp", "other.txt", "--quick"}).out,
              StartsWith("AC  twice in other.cpp"));
}

TEST_F(OtherProblem, GetsTheSameLibraryWhateverItsLocalsAreCalled) {
  for (const std::string local : {"span", "other"}) {
    const std::string method = "int f(int " + local + ") { return norm * " + local + "; }";
    EXPECT_EQ(judge_on("int norm = 2;\n" + with_methods(method), "Input: 2\nOutput: 4")["verdict"],
              "CE");
  }
}

TEST_F(OtherProblem, TakesItsTypesFromTheCompilerBehindAliasesAndMacros) {
  const std::string source = "#define int long long\n" + with_methods(R"(
    using Numbers = vector<int>;
    auto count(int from, const Numbers& sizes) {
      Numbers all(sizes[0]);
      iota(all.begin(), all.end(), from);
      return all;
    })");
  std::string numbers = "[3000000000";
  for (int i = 1; i < 100'000; ++i) numbers += ',' + std::to_string(3'000'000'000 + i);
  write("bad.txt", "Input: 1, [true]\nOutput: []");
  const Json run = judge_on(source,
                            "Input: 3000000000, [100000]\nOutput: " + numbers +
                                "]\nInput: 3000000000, [99999]\nOutput: " + numbers + ']',
                            {"bad.txt"});
  EXPECT_EQ(each(run, "verdict"), "AC WA BAD");
  EXPECT_THAT(each(run, "message"), HasSubstr("at [99999]: expected 3000099999, got the end"));
  EXPECT_THAT(each(run, "message"), HasSubstr("for `count`, sizes[0] is true"));
  EXPECT_LT(each(run, "message").size(), 600U);
}

TEST_F(OtherProblem, MayDefineAndFreeItsNodesUnderTheChecks) {
  write("list.cpp",
        "struct ListNode { int val; ListNode* next; explicit ListNode(int x) : val(x) {} };\n" +
            with_methods(R"(
    ListNode* drop(ListNode* head, bool ties) { return ties ? head->next = head : drop(head); }
    ListNode* drop(ListNode* head) {
      ListNode* const rest = head->next;
      delete head;
      return rest;
    })"));
  write_pair("list/1", "[1,2]\nfalse\n", "[2]\n");
  write_pair("list/2", "[1,2]\ntrue\n", "[2]\n");
  const Json run = judge_json({"list.cpp", "list"});
  EXPECT_EQ(each(run, "verdict"), "AC RE");
  EXPECT_THAT(each(run, "message"), HasSubstr("list has a cycle"));
}

TEST_F(OtherProblem, CanBeDebuggedOnACaseWithNoAnswer) {
  write("maze.cpp", with_methods("bool hasPath(vector<vector<int>>& m) { return m[0][0] == 0; }"));
  EXPECT_THAT(judge({"debug", "maze.cpp", "m = [[0]]", "--output", "maze"}).out,
              HasSubstr("Solution::hasPath"));
  EXPECT_EQ(Invocation({path("maze")}, launch).wait().out, "true\n");
}

TEST_F(OtherProblem, GetsTheCompilersErrorWhereThatHidesTheMethod) {
  const Json run = judge_on(with_methods("int g(int a, int b) { if (a) { return b; }\n"
                                         "int f(int n) { return g(n, n); }"),
                            "Input: 1\nOutput: 1");
  EXPECT_EQ(run["verdict"], "CE");
}

TEST_F(OtherProblem, HasItsFaultyCaseNamedThoughThatCouldBeABoard) {
  const Json run = judge_on(with_methods("bool has(vector<string> list, int k) { return k; }"),
                            "input:\n[\"ab\"]\n\"a\"\noutput:\ntrue\n");
  EXPECT_EQ(each(run, "message"),
            R"(other.txt:3:1: for `has`, k is "a", which does not fit the type int)");
}

TEST_F(OtherProblem, IsNoWordSearchThoughOneListOfWordsIsARectangle) {
  write("sorted.cpp", with_methods("bool has(vector<string>& w, string s) { return w[0] == s; }"));
  write_pair("words/1", "[\"ab\",\"cd\"]\n\"ab\"\n", "true\n");
  write_pair("words/2", "[\"ab\",\"c\"]\n\"c\"\n", "false\n");
  EXPECT_EQ(each(judge_json({"sorted.cpp", "words", "--quick"}), "verdict"), "AC AC");
}

TEST_F(OtherProblem, IsRefusedInOneSentence) {
  struct Row {
    std::string source;
    Arguments arguments;
    std::string sentence;
  };
  const Arguments on_cases = {"a.cpp", "a.txt"};
  const std::string plain = with_methods("int f(int n) { return n; }");
  const std::vector<Row> rows = {
      {plain, {"a.cpp"}, "needs its cases named"},
      {plain, {"stress", "a.cpp"}, "name a good one with --against"},
      {with_methods("Node* clone(Node* node);"), on_cases, "the type Node*, which is not"},
      {with_methods("pair<int, int> f(int n);"), on_cases, "the type pair<int,int>, which is not"},
      {with_methods("int f(int n); long g(int n);"), on_cases, "f, g; name one with --method"},
      {solution_with(""), {"a.cpp", "--method", "exits"}, "no function `exits`"},
  };
  write("a.txt", "Input: n = 1\nOutput: 1");
  for (Row row : rows) {
    write("a.cpp", row.source);
    row.arguments.emplace_back("--quick");
    const Result result = judge(row.arguments);
    EXPECT_EQ(result.status, 2) << row.source;
    EXPECT_THAT(result.err, HasSubstr(row.sentence));
    EXPECT_EQ(lines_of(result.err).size(), 1U) << result.err;
  }
}

TEST_F(OtherProblem, MayBeADesignClassThatGetsAFreshObjectForEachCase) {
  write("stack.cpp", R"(
    class Stack {
      struct Node { int value; };
      vector<Node> nodes;
      const string& name;
     public:
      Stack(const string& text) : name(text) {}
      void push(Node node) { nodes.push_back(node); }
      void push(int value) { push(Node{value}); }
      int top() const { return nodes[nodes.size() - 1].value; }
      string label() { return name; }
    };)");
  write("stack.txt", R"(Input
    ["Stack","push","top","label"]
    [["a name that is too long to be stored in place"],[4],[],[]]
    Output
    [null,null,4,"a name that is too long to be stored in place"]

    Input
    ["Stack","label","top"]
    [["b"],[],[]]
    Output
    [null,"b",4])");
  const Json run = judge_json({"stack.cpp", "stack.txt"});
  EXPECT_EQ(each(run, "verdict"), "AC RE");
  EXPECT_EQ(run["method"], "Stack");
  EXPECT_THAT(each(run, "message"), HasSubstr("Call 3 of 3 went wrong: top()"));
  EXPECT_THAT(shell(std::string("'" WS_JUDGE "' debug stack.cpp stack#1 --output s && ./s")).out,
              HasSubstr("[null,null,4,"));
}

TEST_F(OtherProblem, HasItsAnswersDecidedByAChecker) {
  const std::string last = with_methods("int peak(vector<int>& v) { return v.size() - 1; }");
  const std::string examples =
      "If several fit, return any of them.\n\nInput: [7,1,7]\nOutput: 0\nInput: [7,1]\nOutput: 0";
  EXPECT_THAT(each(judge_on(last, examples), "message"), HasSubstr("--checker FILE"));
  const auto with_checker = [&](const std::string& checker) {
    write("check.cpp", checker);
    return judge_on(last, examples, {"--checker", "check.cpp"});
  };
  const std::string head = "bool check(vector<int>& v, int expected, int got) ";
  EXPECT_EQ(each(with_checker(head + "{ return v[got] == v[expected]; }"), "verdict"), "AC WA");
  for (const auto& [checker, cause] : std::vector<std::pair<std::string, std::string>>{
           {head + "{ return v[got + 9]; }", "the checker failed"},
           {head + "{ oops }", "the checker does not compile"},
           {"bool check(int got) { return true; }",
            "bool check(vector<int> v, int expected, int"}}) {
    const Json run = with_checker(checker);
    EXPECT_EQ(run["status"], 2);
    EXPECT_THAT(run["message"], HasSubstr(cause));
  }
}

TEST_F(OtherProblem, FindsItsCasesInItsCommentsOrItsFolder) {
  const std::string twice = with_methods("int twice(int n) { return 2 * n; }");
  write("own.cpp", "// Input: n = 2\n// Output: 4\n" + twice);
  EXPECT_EQ(each(judge_json({"own.cpp", "--quick"}), "verdict"), "AC");
  write("task/solution.cpp", twice);
  write("task/README.md", "# Twice\n\nInput: n = 2\nOutput: 5\n");
  EXPECT_EQ(each(judge_json({"task", "--quick"}), "verdict"), "WA");
  write("task/testcases.txt", "input:\n3\noutput:\n6\n");
  EXPECT_EQ(each(judge_json({"task", "--quick"}), "verdict"), "AC");
}

TEST_F(OtherProblem, IsSolvedAndHasCasesSavedBesideIt) {
  write("sum.cpp", with_methods("int sum(vector<int>& v) { return v.at(0) + v.back(); }"));
  write("blank.txt", "input:\n[1,2]\noutput:\n\ninput:\n[5]\noutput:\n");
  EXPECT_EQ(judge({"solve", "sum.cpp", "blank.txt"}).out, "3\n10\n");
  launch.input = "[]\n[4]\n";
  const Result crashed = judge({"solve", "sum.cpp", "-"});
  EXPECT_EQ(crashed.out, "RE\n8\n");
  EXPECT_EQ(crashed.status, 1);

  EXPECT_THAT(judge({"add", "two", "blank.txt", "--against", "sum.cpp"}).err,
              HasSubstr("--solution"));
  EXPECT_THAT(judge({"add", "two", "blank.txt"}).err, HasSubstr("--solution"));
  EXPECT_THAT(judge({"add", "two", "blank.txt", "--solution", "sum.cpp"}).err,
              HasSubstr("--against"));
  EXPECT_EQ(
      judge({"add", "two", "blank.txt", "--solution", "sum.cpp", "--against", "sum.cpp"}).status,
      0);
  EXPECT_EQ(read_file(path("sum.cases/two.in")), "[1,2]\n[5]\n");
  EXPECT_EQ(read_file(path("sum.cases/two.out")), "3\n10\n");
  EXPECT_EQ(each(judge_json({"sum.cpp"}), "name"), "sum.cases/two#1 sum.cases/two#2");

  launch.input = "Input: v = [1,2]\nOutput: 4\n";
  EXPECT_THAT(judge({"add", "./given", "--against", "sum.cpp"}).err, HasSubstr("sum.cpp says 3"));
  EXPECT_EQ(judge({"add", "given", "--solution", "sum.cpp"}).status, 0);
  write("more.txt", "[1] 2\n[2] 4\n");
  EXPECT_EQ(each(judge_json({"sum.cpp", "more.txt"}), "verdict"), "AC AC WA AC AC");
  EXPECT_EQ(each(judge_json({"sum.cpp", "more.txt#2"}), "verdict"), "AC");
}

TEST_F(OtherProblem, FailsIfItLeavesACycleInItsTree) {
  write("top.cpp",
        "vector<int> memo(100, -1);\nint top(TreeNode* root) { if (root->left) root->left->right = "
        "root; return root->val; }");
  write("trees.txt", "[1] 1\n[1,2] 1\n");
  const Json run = judge_json({"top.cpp", "trees.txt"});
  EXPECT_EQ(each(run, "verdict"), "AC RE");
  EXPECT_THAT(each(run, "message"), HasSubstr("the input's tree has a cycle"));
}

TEST_F(OtherProblem, IsTheFoldersFileWhateverThatHolds) {
  write("pile/solution.cpp", R"(struct Pile {
      struct cell { int val; cell* next; cell(int v, cell* n) : val(v), next(n) {} };
      cell* top = nullptr;
      void attach(cell* c) { top = c; }
      void add(int x) { attach(new cell(x, top)); }
      vector<int> both() { return {top->val, top->next->val}; } };
      int main() {})");
  write("pile/cases.txt", R"(You may return the answer in any order.
      Input: ["Pile","add","add","both"] [[],[1],[2],[]] Output: [null,null,null,[2,1]]
      Input: ["Pile","add","add","both"] [[],[1],[2],[]] Output: [null,null,null,[1,2]]
      Input: root = [8] Output: [8])");
  const Json run = judge_json({"pile"});
  EXPECT_EQ(each(run, "verdict"), "AC WA BAD");
  EXPECT_THAT(each(run, "message"), HasSubstr("Codec, is not supported"));
}

TEST_F(OtherProblem, GetsNoAdviceOnOrderWhereSeveralAnswersAreRight) {
  write("plan.cpp", with_methods("vector<int> plan(int n) { return {0, n}; }"));
  write("one.txt", "Input: n = 1\nOutput: [1,0]\n");
  write("any.txt",
        "If there are many valid answers, return any of them.\nInput: n = 1\nOutput: [1,0]\n");
  EXPECT_THAT(judge({"plan.cpp", "one.txt"}).out, HasSubstr("--any-order"));
  EXPECT_THAT(judge({"plan.cpp", "any.txt"}).out, Not(HasSubstr("--any-order")));
}

TEST_F(OtherProblem, IsNeverToldThatFalseMayBeRightBesideTrue) {
  write("odd.cpp", "struct Solution { bool odd(int n) { return false; } };");
  write("odd.txt", "Take any valid number.\nInput: n = 1\nOutput: true\n");
  const Json run = judge_json({"odd.cpp", "odd.txt", "--quick"});
  EXPECT_EQ(run["verdict"], "WA");
  EXPECT_THAT(each(run, "message"), testing::Not(HasSubstr("several answers")));
}

TEST_F(OtherProblem, ShowsItsAnswerWhereLeetgoHasNone) {
  write("sum.cpp", with_methods("int sum(vector<int>& v) { return v.at(0) + v.back(); }"));
  write("task/testcases.txt", "input:\n[1,2]\noutput:\n3\n\ninput:\n[5]\noutput:\n");
  write("task/more.csv", "v,expected\n[1],0\n");
  const Result result = judge({"sum.cpp", "task"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr("1 of 1 case passed"));
  EXPECT_THAT(result.out, testing::ContainsRegex("gives[ \n]+10"));
  EXPECT_THAT(result.out, HasSubstr("Not read: task/more.csv"));

  write("task/testcases.txt", "input:\n[5]\noutput:\n");
  EXPECT_EQ(judge_json({"sum.cpp", "task"})["verdict"], "BAD");
  write("task/testcases.txt", "input:\n[]\noutput:\n");
  EXPECT_EQ(judge_json({"sum.cpp", "task"})["verdict"], "RE");
}

}  // namespace
}  // namespace wsjudge
