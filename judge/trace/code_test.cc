#include "judge/trace/code.h"

#include <gtest/gtest.h>

namespace wsjudge::trace {
namespace {

// The word that follows the text's first statement.
std::string after_first_statement(std::string_view text) {
  const Code code(text);
  return code.word(code.statement_end(0) + 1);
}

TEST(TracedCode, AStatementHoldsThoseThatItGoverns) {
  EXPECT_EQ(after_first_statement("f([] { a; }); next;"), "next");
  EXPECT_EQ(after_first_statement("for (;;) while (a) { b; } next;"), "next");
  EXPECT_EQ(after_first_statement("while (a) if (b) c; else if (d) e; else { f; } next;"), "next");
  EXPECT_EQ(after_first_statement("for (;;) a; else b;"), "else");
  EXPECT_EQ(after_first_statement("return a < b; next > c;"), "next");
}

TEST(TracedCode, TemplateArgumentsArePassedOverLikeBrackets) {
  const Code code("map<int, pair<int, int>> first, second;");
  EXPECT_EQ(code.word(code.find(0, ",") + 1), "second");
  EXPECT_EQ(code.find(0, "absent"), code.size());
}

TEST(TracedCode, KnowsTheBraceOfAClass) {
  const auto opens_class = [](std::string_view head) {
    const Code code(head);
    return code.opens_class(code.size() - 1);
  };
  EXPECT_TRUE(opens_class("template <class T> struct A : public B<T> {"));
  EXPECT_TRUE(opens_class("class A : public B {"));
  EXPECT_FALSE(opens_class("template <class T> void f() {"));
  EXPECT_FALSE(opens_class("struct Node* f() {"));
  EXPECT_FALSE(opens_class("enum class Colour {"));
}

}  // namespace
}  // namespace wsjudge::trace
