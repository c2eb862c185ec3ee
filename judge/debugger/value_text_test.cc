#include "judge/debugger/value_text.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace wsjudge {
namespace {

TEST(ValueText, WritesEachKindOfValue) {
  const std::vector<std::pair<std::string, std::string>> rows = {
      {"-3", "-3"},
      {"0.1", "0.1"},
      {R"({"word": "inf"})", "inf"},
      {R"({"char": 65})", "'A'"},
      {R"({"char": 0})", R"('\0')"},
      {R"({"char": 193})", R"('\xC1')"},
      {R"("a\u001b\n\"")", R"("a\u001b\n\"")"},
      {R"([{"node": 3}, null])", "[<3>,null]"},
      {R"([[{"char": 65}, {"char": 35}], [{"char": 0}, {"char": 66}]])", R"([A#/\0B])"},
      {"[[true, false], [false, false]]", "[10/00]"},
      {"[[1, 0], [0, 1]]", "[10/01]"},
      {"[[0, 1]]", "[[0,1]]"},
      {"[[1], [0, 1]]", "[[1],[0,1]]"},
      {"[[1, 2], [0, 1]]", "[[1,2],[0,1]]"},
      {"[]", "[]"}};
  for (const auto& [json, text] : rows) EXPECT_EQ(value_text(Json::parse(json)), text);
}

TEST(ValueText, LeavesOutWhatIsLongOrUnread) {
  EXPECT_EQ(value_text(Json::object()), std::nullopt);
  EXPECT_EQ(value_text(Json::parse("[1, {}]")), std::nullopt);
  EXPECT_EQ(value_text(Json(std::string(41, 'a'))), std::nullopt);
  EXPECT_EQ(value_text(Json(std::vector<int>(100, 7))), std::nullopt);
}

}  // namespace
}  // namespace wsjudge
