#include "judge/function/design_contract.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/function/testing.h"

namespace wsjudge {
namespace {

DesignContract cache_contract() {
  return {"Cache",
          {{"Cache", {{"size", kIntType}}, kVoidType},
           {"put", {{"key", kIntType}, {"value", kIntType}}, kVoidType},
           {"get", {{"key", kIntType}}, kIntType},
           {"unlink"}}};
}

constexpr const char* kCacheCase = R"(Input ["Cache","put","get","get"] [[2],[1,5],[1],[7]]
                                      Output [null,null,5,-1])";

TEST(DesignContract, NamesTheFirstCallThatWentWrong) {
  const DesignContract contract = cache_contract();
  const BoundCase bound = bound_case(contract, kCacheCase);
  EXPECT_TRUE(contract.is_right(bound, parse_answer("[null,null,5,-1]"), Order::kExact));
  EXPECT_FALSE(contract.is_right(bound, parse_answer("[null,null,-1,5]"), Order::kAny));
  EXPECT_EQ(contract.explain(bound, {Verdict::kWA, "[null,null,0,0]"}, Order::kExact, true),
            "Cache(2)\nput(1, 5)\nCall 3 of 4 went wrong: get(1)\nexpected 5\ngot      0");
  EXPECT_THAT(contract.explain(bound, {.verdict = Verdict::kRE, .usage = {.steps_begun = 4}},
                               Order::kExact, true),
              testing::HasSubstr("get(1) -> 5\nCall 4 of 4 went wrong: get(7)"));
}

TEST(DesignContract, RefusesCallsThatDoNotFit) {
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
    EXPECT_THAT([&] { bound_case(cache_contract(), row.first); },
                testing::ThrowsMessage<ReadError>(testing::HasSubstr(row.second)));
  }
}

}  // namespace
}  // namespace wsjudge
