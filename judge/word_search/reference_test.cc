#include "judge/word_search/reference.h"

#include <gtest/gtest.h>

#include <stdexcept>

#include "judge/word_search/generate.h"

namespace wsjudge {
namespace {

TEST(Reference, IsConfirmedAndItsOppositeIsNot) {
  StressCases cases(3);
  for (int i = 0; i < 3000; ++i) {
    const Case c = cases.next();
    const Search found = search(c, 0);
    ASSERT_NO_THROW(confirm_search(c, found)) << console_form(c);
    ASSERT_THROW(confirm_search(c, {!*found.answer}), std::runtime_error) << console_form(c);
  }
}

TEST(Reference, IsNotConfirmedByAPathThatUsesACellTwice) {
  EXPECT_THROW(confirm_search({{"AB"}, "ABA"}, {true, {{0, 0}, {0, 1}, {0, 0}}}),
               std::runtime_error);
}

}  // namespace
}  // namespace wsjudge
