#include "judge/function/function_problem.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/function/testing.h"

namespace wsjudge {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

TEST(FunctionProblem, NamesTheFunctionAndTheParameterOfABadValue) {
  struct Row {
    std::vector<Signature::Input> inputs;
    std::string text, error;
    Type result = kIntType;
  };
  const std::vector<Row> rows = {
      {{{"n", kIntType}}, "2147483648", "n is 2147483648, outside the range of int"},
      {{{"n", kIntType}}, "-2147483649", "n is -2147483649, outside the range of int"},
      {{{"n", {Element::kUnsigned}}}, "-1", "n is -1, outside the range of unsigned"},
      {{{"n", {Element::kUnsignedLongLong}}}, "18446744073709551616", "outside the range of"},
      {{{"g", kGridType}}, "[[1],[2,1.5]]", "g[1][1] is 1.5, which does not fit the type int"},
      {{{"v", kIntsType}}, "1", "v is 1, which does not fit the type vector<int>"},
      {{{"c", {Element::kChar}}}, R"("ab")", R"(c is "ab", which does not fit the type char)"},
      {{{"b", {Element::kBool}}}, "1", "b is 1, which does not fit the type bool"},
      {{{"l", {Element::kList}}}, "[1,null]", "l[1] is null, which does not fit the type int"},
      {{{"t", kTreeType}}, "[1,null,null,2]", "t[3] is 2, but the tree has no node left"},
      {{{"t", kTreeType}, {"p", kTreeType}}, "[1,2,2] 2", "p is 2, but t has 2 nodes with that"},
      {{{"l", {Element::kList}}},
       "l = [1], pos = 1",
       "pos is 1, but l has 1 node",
       {Element::kBool}},
      {{{"a", kIntType}, {"b", kIntType}}, "a = 1", "takes 2 values (a, b), but this case has 1"},
      {{{"a", kIntType}, {"b", kIntType}}, "b = 1, a = 2", "those names in another order"},
      {{{"n", kIntType}}, "1", "the answer is 0, which does not fit the type string", kStringType},
  };
  for (const Row& row : rows) {
    const FunctionProblem problem({"f", row.inputs, row.result});
    EXPECT_THAT([&] { bound_case(problem, "\nInput: " + row.text + " Output: 0"); },
                testing::ThrowsMessage<ReadError>(testing::AllOf(
                    testing::StartsWith("a.txt:2:"), HasSubstr("`f`"), HasSubstr(row.error))));
  }
}

TEST(FunctionProblem, GoesByPositionUnlessTheNamesAndTypesSayOtherwise) {
  const FunctionProblem problem({"f", {{"s", kStringType}, {"k", kIntType}}, kIntType});
  const auto input = [&](const std::string& values) {
    return problem.encode(bound_case(problem, "Input: " + values + " Output: 0").inputs);
  };
  EXPECT_EQ(input(R"(k = 1, s = "a")"), input(R"("a" 1)"));
  EXPECT_EQ(input(R"(k = "a", n = 1)"), input(R"("a" 1)"));
}

TEST(FunctionProblem, ComparesAnswersAsValuesAndSaysWhereTheyDiffer) {
  struct Row {
    Type type;
    std::string expected, actual;
    std::string ending;  // Of the explanation. Empty if the answer is right.
    Order order = Order::kExact;
  };
  const Type real = {Element::kDouble};
  const std::vector<Row> rows = {
      {real, "2.00000", "2.000009", ""},
      {real, "1.16667", "1.166657", ""},
      {real, "2", "2.00002", "got      2.00002"},
      {real, "0", "\"NaN\"", "got      \"NaN\""},
      {{Element::kLongLong}, "9007199254740993", "9007199254740992", "got      9007199254740992"},
      {kTreeType, "[1,2,null]", "[1,2]", ""},
      {kTreeType, "[1,2,3]", "[1,3,2]", "at [1]: expected 2, got 3.", Order::kAnyWithin},
      {kStringType, "\"abc\"", "\"ab\"", "at [2]: expected \"c\", got the end."},
      {kStringType, "\"ÿ\"", "\"\xff\"", "\"}"},
      {kGridType, "[[1],[2,3]]", "[[1],[2,3,4]]", "at [1][2]: expected the end, got 4."},
      {kGridType, "[[1],[2,3]]", "[[2,3],[1]]", "pass --any-order."},
      {kGridType, "[[1],[2,3]]", "[[2,3],[1]]", "", Order::kAny},
      {kGridType, "[[1],[2,3]]", "[[3,2],[1]]", "pass --any-order-within.", Order::kAny},
      {kGridType, "[[1],[2,3]]", "[[3,2],[1]]", "", Order::kAnyWithin},
      {kIntsType, "[1,1,2]", "[2,2,1]", "it lacks 1.", Order::kAny},
      {kIntsType, "[1,2]", "[2,2,1]", "it has an extra 2.", Order::kAny},
      {{Element::kDouble, 1}, "[1,2]", "[2.000001,0.999999]", "", Order::kAny},
  };
  for (const Row& row : rows) {
    const FunctionProblem problem({"f", {{"n", kIntType}}, row.type});
    TestCase test = bound_case(problem, "Input: 1 Output: " + row.expected);
    test.mode.order = row.order;
    EXPECT_EQ(problem.accepts(test, row.actual), row.ending.empty()) << row.actual;
    if (row.ending.empty()) continue;
    EXPECT_THAT(problem.explain({test, {Verdict::kWA, row.actual}}, {}, 0), EndsWith(row.ending));
  }
}

TEST(FunctionProblem, NeverSuggestsAnotherOrderForAVoidFunction) {
  const FunctionProblem problem({"solve", {{"board", kGridType}}, kVoidType});
  const TestCase test = bound_case(problem, "Input: [[0,0],[0,0]] Output: [[1,2],[2,1]]");
  EXPECT_THAT(problem.explain({test, {Verdict::kWA, "[[2,1],[1,2]]"}}, {}, 0),
              testing::Not(HasSubstr("order")));
  EXPECT_EQ(problem.mode_for("Return it in any order.").order, Order::kExact);
}

TEST(FunctionProblem, TakesANodesValueAsTheAnswerWhereTheInputNamesNodes) {
  const FunctionProblem problem({"f", {{"t", kTreeType}, {"p", kTreeType}}, kTreeType});
  const TestCase test = bound_case(problem, "Input: [1,2] 2 Output: 1");
  EXPECT_TRUE(problem.accepts(test, "[1,2]"));
  EXPECT_FALSE(problem.accepts(test, "[2]"));
  EXPECT_FALSE(problem.accepts(test, "[]"));
}

}  // namespace
}  // namespace wsjudge
