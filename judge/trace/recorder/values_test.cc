// What only the sanitizers know, such as an unset variable, is in tests/trace_test.cc.
#include "judge/trace/recorder/values.h"

#include <gtest/gtest.h>

#include <map>
#include <queue>
#include <string>
#include <vector>

#include "judge/driver/driver.h"

namespace wsjudge::trace {
namespace {

std::string last_note;

template <typename T>
std::string recorded(const T& value) {
  begin_value(Mark::kArgument, "");
  put_value(value);
  end_value();
  return last_note.substr(1);
}

template <typename Cell>
using Rows = std::vector<std::vector<Cell>>;

TEST(RecordedValues, ScalarsAndStrings) {
  EXPECT_EQ(recorded(-1), "-1");
  EXPECT_EQ(recorded(~0ULL), "18446744073709551615");
  EXPECT_EQ(recorded(0.1), "0.1");
  EXPECT_EQ(recorded(true), "true");
  EXPECT_EQ(recorded('\0'), "'\\0'");
  EXPECT_EQ(recorded(std::string("a\"\n")), R"("a\"\u000a")");
}

TEST(RecordedValues, ANodeIsItsValue) {
  struct Link {
    int val = 3;
  } link;
  EXPECT_EQ(recorded(std::vector<Link*>{&link, nullptr}), "[<3>,null]");
}

TEST(RecordedValues, ContainersAreLists) {
  EXPECT_EQ(recorded(std::map<char, int>{{'a', 1}, {'[', 0}}), "[('[',0),('a',1)]");
  EXPECT_EQ(recorded(std::vector<bool>{true, false}), "[true,false]");
  EXPECT_EQ(recorded(std::vector<std::string>{"ab", ""}), R"(["ab",""])");
  std::queue<std::tuple<int, int>> queue;
  queue.emplace(0, 1);
  EXPECT_EQ(recorded(queue), "[(0,1)]");
}

TEST(RecordedValues, ARectangleOfCharactersOrBitsIsAGrid) {
  EXPECT_EQ(recorded(Rows<char>{{'A', '#'}}), "[A#]");
  EXPECT_EQ(recorded(Rows<bool>{{true}, {false}}), "[1/0]");
  EXPECT_EQ(recorded(Rows<int>{{0, 1}, {1, 1}}), "[01/11]");
  EXPECT_EQ(recorded(Rows<int>{{0, 1}}), "[[0,1]]");
  EXPECT_EQ(recorded(Rows<int>{{0}, {0, 1}}), "[[0],[0,1]]");
  EXPECT_EQ(recorded(Rows<int>{{0}, {2}}), "[[0],[2]]");
  EXPECT_EQ(recorded(Rows<int>{{}, {}}), "[[],[]]");
  EXPECT_EQ(recorded(Rows<bool>(10, std::vector<bool>(10))).size(), 111);
}

TEST(RecordedValues, OfALargeArrayOnlyACornerIsShown) {
  int cells[30][30] = {};
  cells[1][2] = 1;
  EXPECT_EQ(recorded(Array{*cells, sizeof cells, sizeof *cells}), "[000/001] (rest 0)");
  EXPECT_EQ(recorded(Array{cells[1], 4 * sizeof(int), 0}), "[0,0,1,0]");
}

TEST(RecordedValues, WhatIsLargeOrUnknownIsLeftOut) {
  struct Opaque {};
  EXPECT_EQ(recorded(std::vector<int>(1'000'000)), "");
  EXPECT_EQ(recorded(Rows<char>(100, std::vector<char>(100, 'A'))), "");
  EXPECT_EQ(recorded(std::string(200, 'a')), "");
  EXPECT_EQ(recorded(std::pair(1, Opaque())), "");
}

}  // namespace
}  // namespace wsjudge::trace

// In the place of the driver's.
std::uint64_t wsjudge::number_in(const char* /*variable*/) { return 0; }
void wsjudge::send_record(Event /*event*/, std::string_view text, const Usage& /*usage*/) {
  trace::last_note = text;
}
