// JSON is read by its keys.
#include "judge/cases/testing.h"

namespace wsjudge::reader_testing {
namespace {

TEST(JsonCases, TakeKeysInAnyOrderAndAtAnyDepth) {
  kTwoInputs.expect_all(
      {R"([{"nums":[1],"expected":3,"k":2,"id":1},{"output":5,"nums":[1],"k":4}])",
       R"({"nums":[1],"k":2,"Expected_Output":3,"tags":["x"]}
          {"output":0,"expected":5,"result":"fail","nums":[1],"k":4})",
       R"({"a":{"b":[{"output":3,"input":{"nums":[1],"k":2,"note":"x"}},
                     {"check":{"expected":5},"nums":[1],"k":4}]}})",
       R"({"cases":[{"k":2,"answer":3},{"k":4,"answer":5}],"nums":[1]})",
       ("My cases\n```json\n[{nums: [1], k: 2, expected: 3}, {'nums': [1], 'k': 4, 'want': "
        "5},]\n```")},
      "nums=[1] k=2 -> 3; nums=[1] k=4 -> 5");
}

TEST(JsonCases, MayListTheirInputs) {
  kTwoInputs.expect_all({R"({"args":[[1],2],"expected":3})", R"({"input":[[1],2],"output":3})",
                         R"({"n":1,"cases":[[[1],2,3]]})", "[[[1],2,3]]", "[[1],2,3]"},
                        "[1] 2 -> 3");
  EXPECT_EQ(kTwoInputs(R"({"input":{"a":[1],"b":2},"output":3})"), "a=[1] b=2 -> 3");
  EXPECT_EQ(kOneInput(R"({"input":[1,2],"output":3})"), "[1,2] -> 3");
}

TEST(JsonCases, ReadAStringUnderInputAsAFile) {
  EXPECT_EQ(kTwoInputs(R"({"name":"Two Sum","input":{"type":"stdin"},"output":{"type":"stdout"},
                           "tests":[{"id":1,"input":"[3,2,4]\r\n6\n","output":"[1,2]\n"},
                                    {"input":"","output":""}]})"),
            "[3,2,4] 6 -> [1,2]");
  EXPECT_EQ(kOneInput(R"({"n":"[1]","output":"[2]"})"), R"(n="[1]" -> "[2]")");
}

TEST(JsonCases, TakeNoOutputOfAWrongAnswer) {
  EXPECT_EQ(kOneInput(R"({"n":1,"output":2,"status":"Wrong Answer"})"), "n=1");
}

TEST(JsonCases, AreRefusedWithTheCause) {
  kTwoInputs.expect_starts(
      {{R"({"nums":[1],"expected":2})", "in:1:9: a value of this case is missing"},
       {R"({"x":1,"y":2,"expected":2})", "in:1:25: this answer has no input"},
       {R"({"nums":[1],"k":2 "expected":2})", "in:1:1: this bracket is not closed, or a comma"},
       {R"({"tests":[{"input":"[1,,]"},{"input":"1 2"}]})",
        "in:1:20: in this string, a value is missing"},
       {repeated("{\"a\":", 101), "in:1:501: lists and objects are nested more than 100"},
       {R"({"name":"x"})", "in:1:1: there is no case"}});
}

}  // namespace
}  // namespace wsjudge::reader_testing
