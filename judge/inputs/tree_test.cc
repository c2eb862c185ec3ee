#include "judge/inputs/tree.h"

#include <gtest/gtest.h>

#include "solution/cases/random.h"

namespace wsjudge::legal {
namespace {

TEST(WrittenTree, GivesItsValuesFromLeftToRight) {
  EXPECT_EQ(Json(values_in_order(Json::parse("[2,1,5,null,null,3,null,null,4]"))).dump(),
            "[1,2,3,4,5]");
  EXPECT_TRUE(values_in_order(Json::array()).empty());
}

TEST(WrittenTree, KeepsTheOrderOfItsValuesInAnyShape) {
  word_search::Random random(1);
  Json::array_t values;
  for (int size = 0; size < 40; ++size) {
    const Json tree = tree_of(values, [&](int count) { return random.below(count); });
    EXPECT_EQ(Json(values_in_order(tree)), Json(values));
    values.emplace_back(size);
  }
}

}  // namespace
}  // namespace wsjudge::legal
