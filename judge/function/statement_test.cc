#include "judge/function/statement.h"

#include <gtest/gtest.h>

namespace wsjudge {
namespace {

TEST(Statement, AllowsAnyOrderWhereItSaysSoOfTheAnswer) {
  for (const char* text : {
           "List the pairs. You may return the answer in **any order**.",
           "Find the paths that exist and return them\nin any order.",
           "Return all even numbers in any order",
           "No pair may come twice, and the pairs can be returned in any order.",
           "The result may be in any order.",
           "The order of the output does not matter.",
           "找出所有偶数。你可以按 任意顺序 返回答案。",
           "按任意顺序，返回所有路径。",
           "返回结果可以按任意顺序排列。",
           "返回的列表中，各项可以按任意顺序排列。",
       }) {
    EXPECT_TRUE(mode_under(text, Order::kExact, true).order_is_the_statements) << text;
  }
}

TEST(Statement, KeepsTheOrderWhereThePhraseIsAboutSomethingElse) {
  for (const char* text : {
           "You may visit the numbers in any order. Return the even ones from left to right.",
           "Return the smallest list that you get by making the swaps in any order.",
           "Return the list after the moves are made in any order.",
           "Tasks can be done in any order, but return them sorted.",
           "The answer cannot be returned in any order.",
           "Return it sorted. The input is given in any order.",
           "你可以按任意顺序访问这些数。返回从左到右的偶数。",
           "返回你按任意顺序交换后得到的最小数组。",
           "答案不能按任意顺序返回。",
           "Sort them. You may return the answer in any order that keeps to this rule.",
           "You may return the answer in any order, as long as it is sorted by size.",
           "If they are all equal, return them in any order.",
           "Sort them by frequency. Ties may be returned in any order.",
           "Return values of the same frequency in any order.",
           "The numbers in the lists may be returned in any order.",
           "TODO: can I return the answer in any order?",
           "频率相同的元素可以按任意顺序返回。",
           "你可以按任意顺序返回答案，但必须满足上述规则。",
       }) {
    EXPECT_FALSE(mode_under(text, Order::kExact, true).order_is_the_statements) << text;
  }
}

TEST(Statement, KeepsTheOrderRuleOfASavedCase) {
  for (const Order order : {Order::kExact, Order::kAny, Order::kAnyWithin})
    EXPECT_EQ(mode_under(order_comment(order), Order::kExact, false).order, order);
}

TEST(Statement, SeesThatSeveralAnswersAreAllowed) {
  EXPECT_TRUE(mode_under("If several indices fit, return any of them.", Order::kExact, true)
                  .several_answers);
  EXPECT_TRUE(mode_under("如果有多个答案，返回任意一个。", Order::kExact, true).several_answers);
  EXPECT_FALSE(mode_under("Return the answer in any order.", Order::kExact, true).several_answers);
}

}  // namespace
}  // namespace wsjudge
