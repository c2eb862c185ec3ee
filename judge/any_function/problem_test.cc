// All that needs no compiler: choosing the method, checking values, and comparing answers.
#include "judge/any_function/problem.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace wsjudge::any_function {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::unique_ptr<Problem> problem_of(const std::string& members, const Request& request) {
  const std::string text = "class Solution { public: " + members + " };";
  return function_problem({"a.cpp", text, outline_of(text)}, request);
}

CasePtr case_for(const std::string& method, const std::string& text, Order order = Order::kExact) {
  return problem_of(method + ';', {.order = order})->read({"a.txt", text}, {})[0];
}

TEST(FunctionProblem, PicksTheMethodThatFitsAndThatNoOtherCalls) {
  const Request request = {.samples = {{{"a.txt", "Input: n = 1\nOutput: 2"}}}};
  for (const std::string members : {
           "int same(int n) { return same(n); } int f(int n) { return same(n) + f(n); }",
           "int f(int n) { return via(n); } int a(int n) {} private: int via(int n) { a(n); }",
           "int f(int n) {} int unused(string s) {} bool other(int n) {} int two(int, int) {}",
           "int f(int n, int depth) { return f(n, 0); } int f(int n) { return f(n, 0); }",
           "int f(long long n) { return f(n); } int f(int n) { return f(1LL * n); }",
           "Solution() { fill(9); } int fill(int n) {} static int f(const int&, Memo* = 0) {}",
           "int f(int n) {} void test() { f(1); } int unused(set<int>* s) { s->f(1); }",
           "static int key(int n) {} int f(int n) { ranges::sort(v, {}, key); }",
           "int f(int n) { return g(n); } int g(int f) { return max(f, 1); }",
           "int f(int n) { return g(n, 1); } int g(int n, int k) { return f(n - 1); }",
       }) {
    const Harness harness = problem_of(members, request)->harness();
    EXPECT_EQ(harness.entry_name, "Solution::f") << members;
    EXPECT_THAT(harness.trailer("Solution"), EndsWith(", 1>;\n")) << members;
    EXPECT_THAT(harness.trailer("Solution"), testing::Not(HasSubstr("long"))) << members;
  }
  EXPECT_EQ(
      problem_of("int f(int n) { g(n); } int g(int n);", {.method = "g"})->harness().entry_name,
      "Solution::g");
}

TEST(FunctionProblem, NamesTheParameterOfABadValue) {
  struct Row {
    std::string method, input, error;
  };
  const std::vector<Row> rows = {
      {"int f(int n)", "2147483648", "n is 2147483648, outside the range of int"},
      {"int f(int n)", "-2147483649", "n is -2147483649, outside the range of int"},
      {"int f(uint32_t)", "-1", "parameter 1 is -1, outside the range of uint32_t"},
      {"int f(unsigned long long n)", "18446744073709551616", "outside the range of"},
      {"int f(double x)", "1e999", "x has a number that is too large"},
      {"int f(const std::vector<std::vector<int>>& g)", "[[1],[2,1.5]]",
       "g[1][1] is 1.5, which does not fit the type int"},
      {"int f(vector<int> v)", "[1,,2]", "v is not JSON near `[1,,2]`"},
      {"int f(vector<int> v)", "1", "v is 1, which does not fit the type vector<int>"},
      {"int f(char c)", "\"ab\"", "c is \"ab\", which does not fit the type char"},
      {"int f(bool b)", "1", "b is 1, which does not fit the type bool"},
      {"int f(ListNode* l)", "[1,null]", "l[1] is null, which does not fit the type int"},
      {"int f(TreeNode* t)", "[1,null,null,2]", "t[3] is 2, but the tree has no node left"},
      {"int f(TreeNode* t, TreeNode* p)", "[1,2,2] 2", "p is 2, but t has 2 nodes with that value"},
      {"bool f(ListNode* l)", "l = [1], pos = 1", "pos is 1, but l has 1 node"},
      {"int f(int a, int b)", "1", "`f` takes 2 values (a, b), but this case has 1"},
      {"int f(int a, int b)", "b = 1, a = 2", "those names in another order"},
      {"string f(int n)", "1", "the answer is 0, which does not fit the type string"},
  };
  for (const Row& row : rows) {
    EXPECT_THAT([&] { case_for(row.method, "\nInput: " + row.input + " Output: 0"); },
                testing::ThrowsMessage<std::runtime_error>(
                    testing::AllOf(testing::StartsWith("a.txt:2: "), HasSubstr(row.error))));
  }
}

TEST(FunctionProblem, GoesByPositionUnlessTheNamesAndTypesSayOtherwise) {
  const auto input = [](const std::string& values) {
    return case_for("int f(string s, int k)", "Input: " + values + " Output: 0")->input();
  };
  EXPECT_EQ(input("k = 1, s = \"a\""), input("\"a\" 1"));
  EXPECT_EQ(input("k = \"a\", n = 1"), input("\"a\" 1"));
}

TEST(FunctionProblem, ComparesAnswersAsValuesAndSaysWhereTheyDiffer) {
  struct Row {
    std::string type, expected, actual;
    std::string ending;  // Of the explanation. Empty if the answer is right.
    Order order = Order::kExact;
  };
  const std::string grid = "vector<vector<int>>";
  const std::vector<Row> rows = {
      {"double", "2.00000", "2.000009", ""},
      {"double", "2", "2.00002", "got      2.00002"},
      {"double", "0", "\"NaN\"", "got      \"NaN\""},
      {"long long", "9007199254740993", "9007199254740992", "got      9007199254740992"},
      {"TreeNode*", "[1,2,null]", "[1,2]", ""},
      {"TreeNode*", "[1,2,3]", "[1,3,2]", "at [1]: expected 2, got 3.", Order::kAnyWithin},
      {"string", "\"abc\"", "\"ab\"", "at [2]: expected \"c\", got the end."},
      {"string", "\"ÿ\"", "\"\xff\"", "bytes that are not UTF-8."},
      {grid, "[[1],[2,3]]", "[[1],[2,3,4]]", "at [1][2]: expected the end, got 4."},
      {grid, "[[1],[2,3]]", "[[2,3],[1]]", "pass --any-order."},
      {grid, "[[1],[2,3]]", "[[2,3],[1]]", "", Order::kAny},
      {grid, "[[1],[2,3]]", "[[3,2],[1]]", "pass --any-order-within.", Order::kAny},
      {grid, "[[1],[2,3]]", "[[3,2],[1]]", "", Order::kAnyWithin},
      {"vector<int>", "[1,1,2]", "[2,2,1]", "it lacks 1.", Order::kAny},
      {"vector<int>", "[1,2]", "[2,2,1]", "it has an extra 2.", Order::kAny},
      {"vector<double>", "[1,2]", "[2.000001,0.999999]", "", Order::kAny},
  };
  for (const Row& row : rows) {
    const CasePtr test =
        case_for(row.type + " f(int n)", "Input: 1 Output: " + row.expected, row.order);
    EXPECT_EQ(test->accepts(row.actual), row.ending.empty()) << row.actual;
    if (row.ending.empty()) continue;
    EXPECT_THAT(test->explain({Verdict::kWA, row.actual}, 0), EndsWith(row.ending));
  }
}

TEST(FunctionProblem, TakesANodesValueAsTheAnswerWhereTheInputNamesNodes) {
  const CasePtr test =
      case_for("TreeNode* f(TreeNode* t, TreeNode* p)", "Input: [1,2] 2 Output: 1");
  EXPECT_TRUE(test->accepts("[1,2]"));
  EXPECT_FALSE(test->accepts("[2]"));
  EXPECT_FALSE(test->accepts("[]"));
}

}  // namespace
}  // namespace wsjudge::any_function
