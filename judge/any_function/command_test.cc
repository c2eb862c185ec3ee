// Other problems through the real wsjudge.
#include "judge/cli/fixture.h"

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

TEST_F(OtherProblem, IsChosenByTheCasesWhereAFileHasAnExistToo) {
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
  EXPECT_EQ(run["cases"][0]["expected"].dump(), R"(["ab","ba"])");
  EXPECT_EQ(run["cases"][0]["actual"].dump(), R"(["ba","ab"])");
  EXPECT_THAT(each(run, "message"), HasSubstr("only in order"));
  EXPECT_EQ(judge_on(source, example, {"--any-order"})["verdict"], "AC");
  EXPECT_EQ(each(judge_source(source, {"--quick"}), "verdict"), "AC AC AC");
  EXPECT_EQ(judge_source(source, {"--quick", "--method", "exist"})["verdict"], "AC");
  EXPECT_THAT(judge({"mine.cpp"}).err, HasSubstr("needs its cases named"));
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
  EXPECT_THAT(each(run, "message"), HasSubstr("bad.txt:1: sizes[0] is true"));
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
  EXPECT_EQ(each(run, "message"), R"(other.txt:3: k is "a", which does not fit the type int)");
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
  const Arguments on_cases = {"a.cpp", "a.txt", "--quick"};
  const std::string plain = with_methods("int f(int n) { return n; }");
  const std::string design = "class Cache { public: Cache(int); int get(int, int); void put(); };";
  const std::vector<Row> rows = {
      {plain, {"a.cpp"}, "needs its cases named"},
      {plain, {"stress", "a.cpp"}, "stress is not supported"},
      {with_methods("string replaceWords(vector<string>& roots, string text);"),
       {"a.cpp"},
       "needs its cases named"},
      {with_methods("int f(int n) { return exist(n, n); } bool exist(int, int);"),
       {"a.cpp"},
       "needs its cases named"},
      {design, on_cases, "Cache is a design class"},
      {design, {"a.cpp"}, "Cache is a design class"},
      {with_methods("Solution(int size); int pick(int n);"), on_cases, "is a design class"},
      {with_methods("Node* clone(Node* node);"), on_cases, "the type Node*, which is not"},
      {with_methods("pair<int, int> f(int n);"), on_cases, "the type pair<int,int>, which is not"},
      {with_methods("int f(int n); int g(int n);"), on_cases, "f, g; name one with --method"},
      {"class Solution { int f(int n); public: int g(int, int); };", on_cases, "`f` is private"},
      {"struct Mine { int f(int n); };", on_cases, "rename that class to Solution"},
      {"int f(int n);", on_cases, "`f` is a free function"},
      {solution_with(""), {"a.cpp", "--quick", "--method", "exits"}, "no method `exits`"},
  };
  write("a.txt", "Input: n = 1\nOutput: 1");
  for (const Row& row : rows) {
    write("a.cpp", row.source);
    const Result result = judge(row.arguments);
    EXPECT_EQ(result.status, 2) << row.source;
    EXPECT_THAT(result.err, HasSubstr(row.sentence));
    EXPECT_EQ(lines_of(result.err).size(), 1U) << result.err;
  }
}

}  // namespace
}  // namespace wsjudge
