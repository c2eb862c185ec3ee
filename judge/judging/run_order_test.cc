#include "judge/judging/run_order.h"

#include <gtest/gtest.h>

#include <deque>

#include "judge/word_search/problem.h"

namespace wsjudge {
namespace {

class Ordering : public testing::Test {
 protected:
  // The first letter of its name is its file. Over six columns are beyond the limits.
  void add(const std::string& name, std::size_t columns, std::size_t letters = 1) {
    const Case c = {{std::string(columns, 'A')}, std::string(letters, 'A')};
    cases_.push_back({.name = name, .file = name.substr(0, 1), .test = make_case(c, true)});
    given.push_back(&cases_.back());
  }

  static std::string names_of(const RunOrder& order) {
    std::string names;
    for (const FoundCase* one : order) names += (names.empty() ? "" : " ") + one->name;
    return names;
  }

  RunOrder given;

 private:
  std::deque<FoundCase> cases_;
};

TEST_F(Ordering, GoesByCellsThenLettersThenAsGiven) {
  add("a1", 3);
  add("a2", 2, 2);
  add("b1", 2);
  add("b2", 2);
  add("b3", 1, 9);
  EXPECT_EQ(names_of(smallest_first(given, {})), "b3 b1 b2 a2 a1");
}

TEST_F(Ordering, KeepsASequenceTogetherAtThePlaceOfItsLargestCase) {
  add("a1", 4);
  add("a2", 5);
  add("s1", 2);
  add("s2", 4);
  add("s3", 1);
  add("z1", 4);
  add("z2", 3);
  EXPECT_EQ(names_of(smallest_first(given, {"s"})), "z2 a1 s1 s2 s3 z1 a2");
}

TEST_F(Ordering, PutsCasesBeyondTheLimitsLastAndMovesNoOtherNamedCase) {
  add("a1", 1, 16);
  add("a2", 6);
  add("a3", 2);
  EXPECT_EQ(names_of(smallest_first(given, {})), "a3 a2 a1");
  EXPECT_EQ(names_of(in_given_order(given)), "a2 a3 a1");
}

}  // namespace
}  // namespace wsjudge
