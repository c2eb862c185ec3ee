#include "judge/function/design_problem.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/function/testing.h"

namespace wsjudge {
namespace {

DesignProblem cache_problem() {
  return DesignProblem({{"Cache", {{"size", kIntType}}, kVoidType},
                        {"put", {{"key", kIntType}, {"value", kIntType}}, kVoidType},
                        {"get", {{"key", kIntType}}, kIntType},
                        {"unlink"}});
}

constexpr const char* kCacheCase = R"(Input ["Cache","put","get","get"] [[2],[1,5],[1],[7]]
                                      Output [null,null,5,-1])";

TEST(DesignProblem, NamesTheFirstCallThatWentWrong) {
  const DesignProblem problem = cache_problem();
  const TestCase test = bound_case(problem, kCacheCase);
  EXPECT_TRUE(problem.accepts(test, "[null,null,5,-1]"));
  EXPECT_FALSE(problem.accepts({test.inputs, test.expected, {Order::kAny}}, "[null,null,-1,5]"));
  EXPECT_EQ(problem.explain({test, {Verdict::kWA, "[null,null,0,0]"}}, {}, 0),
            "Cache(2)\nput(1, 5)\nCall 3 of 4 went wrong: get(1)\nexpected 5\ngot      0");
  EXPECT_THAT(
      problem.explain({test, {.verdict = Verdict::kRE, .usage = {.steps_begun = 4}}}, {}, 0),
      testing::HasSubstr("get(1) -> 5\nCall 4 of 4 went wrong: get(7)"));
}

TEST(DesignProblem, RefusesCallsThatDoNotFit) {
  const std::vector<std::pair<std::string, std::string>> rows = {
      {"Input: n = 1 Output: 2", "`Cache` is a design class"},
      {R"(Input: ["Cache","get"] [[1]] Output: [null,1])", "a list of 2 argument lists"},
      {R"(Input: ["Cache","got"] [[1],[1]] Output: [null,1])", "got(1), but Cache has no such"},
      {R"(Input: ["Cache","unlink"] [[1],[]] Output: [null,1])", "no such public method"},
      {R"(Input: ["Cache","Cache"] [[1],[1]] Output: [null,null])", "no such public method"},
      {R"(Input: ["Cache","get"] [[1],[]] Output: [null,1])", "`get` takes 1 value (key)"},
      {R"(Input: ["Cache","get"] [["a"],[1]] Output: [null,1])", R"(size is "a")"},
      {R"(Input: ["Cache","get"] [[1],[1]] Output: [null])", "a list of 2 results"},
      {R"(Input: ["Cache","get"] [[1],[1]] Output: [null,null])", "its result is null"},
  };
  for (const auto& row : rows) {
    EXPECT_THAT([&] { bound_case(cache_problem(), row.first); },
                testing::ThrowsMessage<ReadError>(testing::HasSubstr(row.second)));
  }
}

}  // namespace
}  // namespace wsjudge
