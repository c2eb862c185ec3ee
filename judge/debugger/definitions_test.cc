#include "judge/debugger/definitions.h"

#include <gtest/gtest.h>

namespace wsjudge {
namespace {

std::string defined_names(std::string_view source) {
  std::string names;
  for (const Definition& definition : definitions_in(source, 0))
    names += (names.empty() ? "" : " ") + definition.name;
  return names;
}

TEST(Definitions, AreFunctionsWithABody) {
  EXPECT_EQ(defined_names("int f(int); map<int, int> g() { if (f(1)) { for (;;) { h(2); } } }"),
            "g");
  EXPECT_EQ(defined_names("struct A { A() : x{1}, y(2) {} ~A() {} int m() const noexcept {} };"),
            "A y ~A m");  // No function of the program is called y.
  EXPECT_EQ(defined_names("bool operator()(int a) {} bool operator<(A b) const {}"),
            "operator() operator<");
  EXPECT_EQ(defined_names("struct Node { int v; }; Node n = Node(); // void f() {"), "");
}

TEST(Definitions, ALambdaHasTheNameOfItsVariable) {
  EXPECT_EQ(defined_names("auto go = [&](this auto&& go, int i) -> std::pair<int, int> {};"), "go");
  EXPECT_EQ(defined_names("function<bool(int)> dfs; dfs = [&](int i) mutable {};"), "dfs");
  EXPECT_EQ(defined_names("function<void()> visit([] {});"), "visit");
  EXPECT_EQ(defined_names("auto dp = y_combinator([](auto self) {});"), "dp");
  EXPECT_EQ(defined_names("sort(a, b, [](int x, int y) { return v[x] < v[y]; });"), "lambda");
  EXPECT_EQ(defined_names("int d[2]{1, 2}; for (auto& [k, v] : m) {} auto [a, b] = p;"), "");
}

TEST(Definitions, KnowWhereTheHeadEnds) {
  const std::vector<Definition> found =
      definitions_in("int f(int a,\n      int b)\n{\n}\nint g(int c) { return c; }", 3);
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(found[0].file, 3);
  EXPECT_EQ(found[0].first_line, 1);
  EXPECT_EQ(found[0].last_head_line, 3);
  EXPECT_TRUE(found[0].head_stands_alone);
  EXPECT_TRUE(found[0].head_words.contains("b"));
  EXPECT_FALSE(found[1].head_stands_alone);
}

TEST(Definitions, EveryPrefixOfASourceIsSafeToScan) {
  const std::string_view source = "]) A::A() : x{1} { f = [&](int i) { g([] {}); }; } operator<(";
  for (std::size_t size = 0; size <= source.size(); ++size)
    EXPECT_NO_THROW(definitions_in(source.substr(0, size), 0));
  EXPECT_EQ(defined_names(source), "A f lambda");
}

}  // namespace
}  // namespace wsjudge
