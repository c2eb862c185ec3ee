// JSON is read by its keys.
#include "judge/word_search/reader/reading.h"

namespace wsjudge {
namespace {

TEST(JsonCases, TakeKeysInAnyOrderAndAtAnyDepth) {
  expect_all(
      {R"([{"board":["Ab","cD"],"expected":true,"word":"bD"},{"word":"AD","expected":0,"grid":"Ab/cD"}])",
       R"({"id":"é","Expected_Output":"True","tags":["x"],"word":"bD","board":[["A","b"],["c","D"]]}
          {"output":true,"expected":false,"result":"fail","word":"AD","board":["Ab","cD"]})",
       R"({"a":{"b":[{"output":true,"input":{"word":"bD","board":["Ab","cD"]}},
                     {"check":{"expected":false},"args":[["Ab","cD"],"AD"]}]}})",
       R"({"cases":[{"word":"bD","answer":true},{"word":"AD","answer":false}],"board":["Ab","cD"]})",
       R"({"n":2,"cases":[[["Ab","cD"],"bD",true],[["Ab","cD"],"AD",false]]})",
       R"({"board1":["Ab","cD"],"word1":"bD","expected":1,"b":["Ab","cD"],"word":"AD","expected":0})",
       R"({"input":{"type":"stdin"},"tests":[{"input":"2 2\r\nAb\r\ncD\r\nbD","output":"YES\n"},
           {"output":"false","input":"[\"Ab\",\"cD\"]\n\"AD\""},{"input":"","output":""}]})"},
      "Ab/cD bD true; Ab/cD AD false");
  expect_all(
      {"```json\n{\"expected\": null, \"word\": \"A\", \"board\": [\"A\"]}\n```",
       R"({"tests":[{"input":"[[A]] A","output":""}]})", R"({"puzzle":[["A"]],"word":"A",})"},
      "A A");
}

TEST(JsonCases, KeepPlaces) {
  const auto cases =
      read_cases("in", "[{\"word\": \"A\",\n\"board\": [\"A\"]},\n{\"input\": \"[A] A\"}]");
  ASSERT_EQ(cases.size(), 2U);
  EXPECT_EQ(cases[0].place.line, 2U);
  EXPECT_EQ(cases[1].place.line, 3U);
}

TEST(JsonCases, AreRefusedWithTheCause) {
  expect_refusals({{R"({"id":1,"word":"A","board":["Ab","c"]})", "in:1:34: row 2 has 1 cell"},
                   {R"({"id":1,"board":["A"]})", "in:1:17: the word is missing"},
                   {R"([{"board":["A"],"word":"A"},{"word":"B"}])", "in:1:37: there is no board"},
                   {R"({"expected":"maybe","board":["A"],"word":"A"})",
                    "in:1:13: in this string:1:1: \"maybe\""},
                   {R"({"tests":[{"input":"[[A],[]] A"}]})", "in:1:20: in this string:1:6: row 2"},
                   {R"({"name":"x"})", "in:1:1: there is no case"}});
  EXPECT_THAT(reading_of(R"({"id":1,"board":["A"],"word":"A",})"),
              testing::StartsWith("in:1:34: this is not valid JSON"));
}

}  // namespace
}  // namespace wsjudge
