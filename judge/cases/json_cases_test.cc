// JSON is read by its keys.
#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(JsonCases, TakeKeysInAnyOrder) {
  kTwoInputs.expect_all(
      {R"([{"nums":[1],"expected":3,"k":2,"id":1},{"output":5,"nums":[1],"k":4}])",
       R"({"nums":[1],"k":2,"Expected_Output":3,"tags":["x"]}
          {"output":0,"expected":5,"result":"fail","nums":[1],"k":4})",
       R"({"name":"x","cases":[{"k":2,"nums":[1],"answer":3},{"nums":[1],"k":4,"answer":5}]})",
       ("My cases\n```json\n[{nums: [1], k: 2, expected: 3}, {'nums': [1], 'k': 4, 'output': "
        "5},]\n```")},
      "[1] 2 -> 3; [1] 4 -> 5");
}

TEST(JsonCases, MayListTheirInputs) {
  kTwoInputs.expect_all({R"({"args":[[1],2],"expected":3})", R"({"input":[[1],2],"output":3})",
                         R"({"input":{"k":2,"nums":[1],"note":"x"},"output":3})",
                         R"({"input":{"a":[1],"b":2},"output":3})"},
                        "[1] 2 -> 3");
  EXPECT_EQ(kOfList(R"({"input":[1,2],"output":3})"), "[1,2] -> 3");
}

TEST(JsonCases, MustBeFlat) {
  for (const char* text : {R"({"a":{"b":[{"nums":[1],"k":2,"output":3}]}})",
                           R"({"check":{"expected":5},"nums":[1],"k":4})",
                           R"({"cases":[{"k":2,"answer":3},{"k":4,"answer":5}],"nums":[1]})",
                           R"({"n":1,"cases":[[[1],2,3]]})", "[[[1],2,3]]"}) {
    EXPECT_THAT(kTwoInputs(text), testing::HasSubstr("write one flat object for each case"))
        << text;
  }
}

TEST(JsonCases, ReadAStringUnderInputAsAFile) {
  EXPECT_EQ(kTwoInputs(R"({"name":"Two Sum","input":{"type":"stdin"},"output":{"type":"stdout"},
                           "tests":[{"id":1,"input":"[3,2,4]\r\n6\n","output":"[1,2]\n"},
                                    {"input":"","output":""}]})"),
            "[3,2,4] 6 -> [1,2]");
  EXPECT_EQ(kOfText(R"({"s":"[1]","output":2})"), R"("[1]" -> 2)");
}

TEST(JsonCases, TakeNoOutputOfAWrongAnswer) {
  EXPECT_EQ(kOneInput(R"({"n":1,"output":2,"status":"Wrong Answer"})"), "1");
}

TEST(JsonCases, AreRefusedWithTheCause) {
  kTwoInputs.expect_starts(
      {{R"({"nums":[1],"expected":2})", "in:1:1: this case has no `k`"},
       {R"({"x":1,"y":2,"expected":2})", "in:1:1: this case has no `nums`"},
       {R"({"nums":[1],"k":2 "expected":2})", "in:1:1: this bracket is not closed, or a comma"},
       {R"({"tests":[{"input":"[1,,]"},{"input":"1 2"}]})", "in:1:20: a value is missing"},
       {repeated("{\"a\":", 1000), "in:1:6: `{\"a\":"}});
}

}  // namespace
}  // namespace wsjudge::reader_testing
